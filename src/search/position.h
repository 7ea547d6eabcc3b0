/* An instance being worked on: vertices are struck or taken, and that can be undone. A need that
 * has been met is struck. The vertices that are left are alive, or living. */
#pragma once

#include "base/labels.h"
#include "search/instance.h"

typedef struct {
  const Instance *instance;
  const Lists *adjacent; /* the instance's */
  bool *alive, *is_taken;
  int32_t *degree; /* living neighbours */
  int32_t *struck, struck_count;
  int32_t *taken, taken_count;
  int64_t value;              /* of the variables taken, with the rewards that they have earned */
  bool is_infeasible;         /* the reductions have found a need with no variable left */
  int64_t clock, *changed_at; /* when each vertex last lost a neighbour */
  int64_t *checked_at;        /* and when the reductions last looked at it */
  int64_t stamp, *mark;       /* scratch for everyone: a set, emptied by a new stamp */
} Position;

typedef struct {
  int32_t struck_count, taken_count;
  int64_t value;
} Checkpoint;

/* NULL if memory has run out. */
Position *new_position(const void *owner, const Instance *instance);

void strike_vertex(Position *position, int32_t vertex);

/* Strikes the variable too, and all that is adjacent to it or in conflict with it. */
void take_variable(Position *position, int32_t variable);

/* How many more variables the instance's quota asks for. */
static inline int32_t quota_left(const Position *position) {
  return position->instance->quota - position->taken_count;
}

/* What taking a variable would add now: `gain` less `loss`, which is the negative rewards. Neither
 * can grow as more is taken. */
typedef struct {
  int64_t gain, loss;
} Prospect;

Prospect prospect_of(const Position *position, int32_t variable);

static inline Checkpoint checkpoint(const Position *position) {
  return (Checkpoint){position->struck_count, position->taken_count, position->value};
}
void undo_to(Position *position, Checkpoint earlier);

static inline Span taken_since(const Position *position, Checkpoint earlier) {
  return (Span){position->taken + earlier.taken_count, position->taken_count - earlier.taken_count};
}

/* Lists a living vertex's component, breadth first, and marks it with the current stamp. */
int32_t gather_component(Position *position, int32_t vertex, int32_t *out);

/* Whether components can be solved apart. A quota joins them all. */
static inline bool may_split(const Position *position) {
  return !position->instance->quota && uses(context_of(position), NA_SHORTCUT_COMPONENTS);
}

/* Resumable: the components of the living vertices, or all as one unless it `may_split`. */
bool split_position(Components *components, Position *position);
