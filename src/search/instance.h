/* What the search solves: choose variables, within some constraints, for the highest value.
 *
 * - Packing takes the heaviest set of variables of which no two are adjacent.
 * - Covering takes the lightest set that meets every need. Its vertices are the variables and then
 *   the needs, and a variable is adjacent to the needs that it meets.
 *
 * A variable's value is its weight for packing, and minus its weight for covering. So the search
 * always maximises, and every bound is from above. */
#pragma once

#include "base/resume.h"

typedef enum { COVERING = -1, PACKING = 1 } Sense;

enum { HEAVIEST = 1 << 20 };

/* Beyond every value. */
#define UNBOUNDED ((int64_t)1 << 60)

typedef struct {
  Sense sense;
  int32_t variables;
  Lists adjacent;
  Lists
      conflicts; /* for covering: the variables that each cannot be taken with, if `first` is set */
  const int32_t *weight; /* each variable's, from 1 to HEAVIEST; NULL if all are 1 */
} Instance;

static inline Instance packing_of(Lists adjacent) {
  return (Instance){.sense = PACKING, .variables = adjacent.count, .adjacent = adjacent};
}

static inline int32_t weight_of(const Instance *instance, int32_t variable) {
  return instance->weight ? instance->weight[variable] : 1;
}

static inline int32_t value_of(const Instance *instance, int32_t variable) {
  return instance->sense * weight_of(instance, variable);
}

static inline Span conflicts_of(const Instance *instance, int32_t vertex) {
  bool has_any = instance->conflicts.first && vertex < instance->variables;
  return has_any ? list_at(&instance->conflicts, vertex) : (Span){0};
}

int64_t total_value(const Instance *instance, Span variables);

/* The variables of a list of vertices, in which they must come before the needs. */
Span variables_among(const Instance *instance, Span vertices);

/* No solution on such a list has a value outside this. `most` is the trivial bound: all variables
 * for packing, and for covering −1 if there is a need, as no variable is lighter than 1. So `most`
 * is 0 just when taking nothing is the best solution. */
typedef struct {
  int64_t least, most;
} ValueRange;

ValueRange value_range(const Instance *instance, Span vertices);

/* Resumable: fills `to`, a block from NEW, with the vertices that are `kept`. `local` gives each
 * its new number, which must rise along `kept`, and gives -1 for the rest. Vertices with one number
 * are merged: their weights add up, and their lists are united. */
bool contract_instance(Instance *to, const Instance *from, Span kept, const int32_t *local);
