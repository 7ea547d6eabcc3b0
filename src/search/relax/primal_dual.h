/* Solves a linear programme and its dual together: the most in all, with a fraction on each column
 * and at most its limit in each row.
 *
 * The method is the primal-dual hybrid gradient, diagonally preconditioned (Pock and Chambolle,
 * 2011), and accelerated by reflection and a pull toward an anchor that is renewed at each restart
 * (Lu and Yang, 2024). It steers in floating point. But the values that it gives out, and all sums
 * of them, are in fixed point, so its bounds are exact. */
#pragma once

#include "base/lists.h"
#include "base/memory.h"

enum { ONE = 1 << 20 };
enum { PADDING = 5 }; /* past the end of each of a side's arrays */

/* The columns or the rows. Each has a list of the other side's variables. */
typedef struct {
  Ints first, items;      /* as in Lists */
  Ints value, ceiling;    /* each from 0 to the ceiling, which is at most ONE */
  Ints surplus;           /* the sum over its list, less its limit, at the last step */
  VECTOR(int64_t) limit;  /* a column's is its weight. Only the last row's may pass INT32_MAX */
  VECTOR(int64_t) totals; /* of the items so far */
  VECTOR(struct Steering) steering;
  int32_t count;
  int64_t objective; /* the sum of each value times its limit */
} Side;

typedef struct {
  Side columns, rows;
  int32_t iteration, since_restart;
} PrimalDual;

/* Makes room for the caller to fill in a side's count, values, ceilings and limits. False if memory
 * has run out. */
bool reserve_side(const void *owner, Side *side, int32_t count, int32_t items);

/* The caller fills in the lists of one side, and this those of the other. */
void transpose_side(const Side *from, Side *to);

/* Then this. Returns the work done. */
int64_t start_primal_dual(PrimalDual *self);

/* Half an iteration each, in turn. The first gives a bound from above at the rows' present values,
 * and the second one from below at the columns'. */
int64_t step_columns(PrimalDual *self);
int64_t step_rows(PrimalDual *self);

static inline int32_t work_of_step(const Side *side) {
  return side->first.at[side->count] / 2 + 3 * side->count + 10;
}
