/* The linear programme over a pool of cliques. The primal puts a fraction on each vertex, at most 1
 * in each clique. The dual gives each clique a value of 0 or more; a vertex's reduced cost is the
 * sum of its cliques' values, less 1. No independent set is larger than the sum of the dual values
 * plus every reduced cost's shortfall from 0.
 *
 * That holds for any dual values. Good ones come from a diagonally preconditioned primal-dual
 * iteration (Pock and Chambolle, 2011), started where the last one ended. All is in fixed point, so
 * the bound is exact, and the same on every platform. */
#pragma once

#include "search/cliques.h"

enum { ONE = 1 << 20 };

/* In units of 1 / ONE, and by vertex. */
typedef struct {
  int64_t bound; /* the least found */
  int32_t *primal;
  int32_t *reduced_cost; /* at the dual values that gave `bound` */
} Relaxation;

typedef struct Fractional Fractional;

/* NULL if memory has run out. */
Fractional *new_fractional(const void *owner, Position *position, Cliques *cliques);

/* Resumable: bounds the independent sets among these living vertices. Stops once the bound is below
 * `goal`, or has stopped falling toward it, or after so many iterations. */
bool bound_fractionally(Fractional *self, Span living, int32_t goal, int32_t iterations);

/* The outcome of the last of those. */
const Relaxation *relaxation_of(const Fractional *self);
