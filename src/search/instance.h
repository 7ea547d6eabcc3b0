/* What the search solves: choose variables, within some constraints, for the highest value.
 *
 * - Packing takes the heaviest set of variables of which no two are adjacent.
 * - Covering takes the lightest set that meets every need. Its vertices are the variables and then
 *   the needs, and a variable is adjacent to the needs that it meets.
 * - Scoring is packing with needs: each has a reward, which may be negative, for being met. Its
 *   vertices are laid out as a cover's are.
 *
 * A variable's value is its weight for packing, and minus its weight for covering. So the search
 * always maximises, and every bound is from above. */
#pragma once

#include "base/resume.h"

typedef enum { COVERING = -1, PACKING = 1 } Sense;

enum { HEAVIEST_SET = 1 << 20, MOST_LINE_LABELS = 256 };

/* Beyond every value. */
#define UNBOUNDED ((int64_t)1 << 60)

typedef struct {
  Sense sense;
  int32_t variables;
  Lists adjacent;
  Lists conflicts; /* with needs: the variables that each cannot be taken with, if `first` is set */
  /* Each variable's; NULL if all are 1. It is positive unless there is a `quota`, and for covering
   * at most HEAVIEST_SET. */
  const int32_t *weight;
  const int32_t *reward; /* for scoring: each need's, by its vertex */
  int32_t quota; /* a packing may have one, and scoring must: exactly so many are to be taken */

  /* What a cover may know of its board, or NULL. Neither changes what a solution is. */
  const int32_t *line_of[2]; /* each vertex's line in two directions, below MOST_LINE_LABELS */
  const int32_t *orbit_of;   /* a label for each vertex, shared by those that a symmetry swaps */
} Instance;

/* What a caller may know about an instance's variables. It only makes the search faster. */
typedef struct {
  const Partition *families; /* partitions into cliques, for packing */
  int32_t family_count;
  const int32_t *along; /* a place for each, such that neighbours are near; NULL for their order */
  int32_t length;       /* above all those places */
} Structure;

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

static inline bool has_needs(const Instance *instance) {
  return instance->sense == COVERING || instance->reward;
}

/* The variables that it cannot be taken with, and the needs that it meets. */
static inline Span rivals_of(const Instance *instance, int32_t variable) {
  return has_needs(instance) ? conflicts_of(instance, variable)
                             : list_at(&instance->adjacent, variable);
}

static inline Span needs_of(const Instance *instance, int32_t variable) {
  return has_needs(instance) ? list_at(&instance->adjacent, variable) : (Span){0};
}

/* Without rewards. */
int64_t total_value(const Instance *instance, Span variables);

typedef struct {
  Span variables; /* `at` is NULL if there is no solution */
  int64_t value;
} Solution;

/* For an instance without rewards. */
static inline Solution solution_of(const Instance *instance, Span variables) {
  return (Solution){variables, total_value(instance, variables)};
}

/* The variables of a list of vertices, in which they must come before the needs. */
Span variables_among(const Instance *instance, Span vertices);

/* No solution on such a list has a value outside this. `most` is the trivial bound: all variables
 * for packing, and for covering −1 if there is a need, as no variable is lighter than 1. So `most`
 * is 0 just when taking nothing is the best solution, unless there is a quota. */
typedef struct {
  int64_t least, most;
} ValueRange;

ValueRange value_range(const Instance *instance, Span vertices);

/* Resumable: fills `to`, a block from NEW, with the vertices that are `kept`. `local` gives each
 * its new number, which must rise along `kept`, and gives -1 for the rest. Vertices with one number
 * are merged: their weights add up, and their lists are united, and the board's lines and orbits
 * are forgotten. `from` has no quota. */
bool contract_instance(Instance *to, const Instance *from, Span kept, const int32_t *local);
