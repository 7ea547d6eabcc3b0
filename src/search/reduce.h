/* Reductions take or strike a vertex, where that keeps some best solution. */
#pragma once

#include "search/position.h"

typedef struct Reducer {
  /* Looks at one living vertex, and returns the work done. */
  int32_t (*rule)(const struct Reducer *reducer, Position *position, int32_t vertex);
  int32_t largest_degree; /* of a vertex that `rule` may reason from */
  bool keeps_every_solution;
} Reducer;

/* Resumable: applies the rule to these vertices until nothing changes, or the position is
 * infeasible. */
bool reduce(Position *position, Span vertices, const Reducer *reducer);

/* Makes the reductions look at every vertex again, or only at those that change from now on. */
void mark_unreduced(Position *position);
void mark_reduced(Position *position);
