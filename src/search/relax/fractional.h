/* The fractional bound: the linear relaxation of the living part of an instance, over a pool of
 * rows. The primal puts a fraction on each variable, within every row's limit. The dual gives each
 * row a value, and a variable's reduced cost is how far the sum of its rows' values is on the safe
 * side of its weight.
 *
 * No packing is heavier than the sum of the dual values times their limits, plus every reduced
 * cost's shortfall from 0. No cover is lighter than that sum, less those shortfalls. Both hold for
 * any dual values. Good ones come from primal_dual.h, started where it last ended.
 *
 * A quota is one more row, of all the variables. For scoring, a variable's weight is its gain, and
 * the row of a need may be overfilled at the price of its reward, which so caps its dual value. */
#pragma once

#include "base/numbers.h"
#include "search/position.h"
#include "search/relax/primal_dual.h"
#include "search/relax/rows.h"

/* In fixed point, where a value is `offset` plus a number of grains, rounded up. The arrays are by
 * variable. */
typedef struct {
  int64_t offset;
  int64_t grain;         /* 1, unless the weights are too far apart for that */
  int32_t unit;          /* what stands for a grain in `bound` and `reduced_cost` */
  int64_t bound;         /* the lowest found */
  int32_t *reduced_cost; /* at the dual values that gave `bound` */
  int32_t *primal;       /* from 0 to ONE */
} Relaxation;

/* The bound as a value, rounded down. */
static inline int64_t whole_bound(const Relaxation *relaxation) {
  return relaxation->offset + floor_divide(relaxation->bound, relaxation->unit) * relaxation->grain;
}

/* The least `bound` that allows this value. */
static inline int64_t in_units(const Relaxation *relaxation, int64_t value) {
  return -floor_divide(relaxation->offset - value, relaxation->grain) * relaxation->unit;
}

typedef struct Fractional Fractional;

/* NULL if memory has run out. */
Fractional *new_fractional(const void *owner, const Position *position, Rows *rows);

typedef struct {
  Span living;    /* the variables to choose among */
  int64_t target; /* the value that is to be ruled out */
  int32_t iterations;
  int32_t patience; /* how many iterations it may be from the target, at its present pace */
} Query;

/* Resumable. Stops once the bound rules out the target, or has stopped moving toward it, or after
 * so many iterations. */
bool bound_fractionally(Fractional *self, Query query);

/* The outcome of the last of those. */
const Relaxation *relaxation_of(const Fractional *self);
