/* The short reasons why so many pieces cannot finish a cover: NaShortfallKind lists them. */
#pragma once

#include "graph/needs.h"
#include "model/task.h"
#include "search/dense.h"

/* A block from new_shortfalls. Its bit sets are of needs, numbered from 0. */
typedef struct {
  const Needs *needs;
  Dense *joined; /* two needs are in conflict if one set meets both */
  Sets met;      /* by each set */

  /* The last position that was looked at. */
  bool *is_open; /* each set */
  Word *bare, *found;
} Shortfalls;

/* NULL if memory has run out. There must be no more than MOST_DENSE needs. */
Shortfalls *new_shortfalls(const void *owner, const Needs *needs);

static inline const Word *met_by(const Shortfalls *self, int32_t set) {
  return set_at(self->joined, &self->met, set);
}

static inline Span sets_for(const Shortfalls *self, int32_t need) {
  return list_at(&self->needs->instance.adjacent, self->needs->instance.variables + need);
}

/* Outputs these needs as an NaGroup. */
void output_needs(const Shortfalls *self, Task *task, const Word *set);

/* Outputs why `left` more sets are too few, once the set `taken` is, unless that is -1. False if
 * there is no short reason. */
bool output_shortfall(Shortfalls *self, Task *task, int32_t taken, int32_t left);
