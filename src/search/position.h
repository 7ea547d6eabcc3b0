/* A graph being worked on: vertices are struck or taken, and that can be undone. */
#pragma once

#include "base/lists.h"
#include "base/resume.h"

typedef struct {
  const Lists *adjacent;
  bool *alive, *is_taken;
  int32_t *degree; /* living neighbours */
  int32_t *struck, struck_count;
  int32_t *taken, taken_count;
  int64_t clock, *changed_at; /* when each vertex last lost a neighbour */
  int64_t *checked_at;        /* and when the reductions last looked at it */
  int64_t stamp, *mark;       /* scratch for everyone: a set, emptied by a new stamp */
} Position;

typedef struct {
  int32_t struck_count, taken_count;
} Checkpoint;

/* NULL if memory has run out. */
Position *new_position(const void *owner, const Lists *adjacent);

void strike_vertex(Position *position, int32_t vertex);
void take_vertex(Position *position, int32_t vertex);

static inline Checkpoint checkpoint(const Position *position) {
  return (Checkpoint){position->struck_count, position->taken_count};
}
void undo_to(Position *position, Checkpoint earlier);

/* Lists a living vertex's component, breadth first, and marks it with the current stamp. */
int32_t gather_component(Position *position, int32_t vertex, int32_t *out);
