/* The linear programme over a pool of rows. The primal puts a fraction on each vertex, within every
 * row's limit. The dual gives each row a value, and a vertex's reduced cost is how far the sum of
 * its rows' values is on the safe side of 1.
 *
 * No independent set is larger than the sum of the dual values times their limits, plus every
 * reduced cost's shortfall from 0. No cover is smaller than that sum, less those shortfalls. Both
 * hold for any dual values. Good ones come from primal_dual.h, started where it last ended. */
#pragma once

#include "search/position.h"
#include "search/primal_dual.h"
#include "search/rows.h"

/* In units of 1 / ONE, and by vertex. */
typedef struct {
  int64_t bound; /* the best found */
  int32_t *primal;
  int32_t *reduced_cost; /* at the dual values that gave `bound` */
} Relaxation;

typedef struct Fractional Fractional;

/* A cover's lasting rows are its needs, which are the position's last vertices. NULL if memory has
 * run out. */
Fractional *new_fractional(const void *owner, const Position *position, Rows *rows);

typedef struct {
  Span living;  /* the vertices to choose among */
  int32_t goal; /* the size that is to be ruled out */
  int32_t iterations;
  int32_t patience; /* how many iterations it may be from the goal, at its present pace */
} Query;

/* Resumable. Stops once the bound rules out the goal, or has stopped moving toward it, or after so
 * many iterations. */
bool bound_fractionally(Fractional *self, Query query);

/* The outcome of the last of those. */
const Relaxation *relaxation_of(const Fractional *self);
