/* Chooses a given number of sets from a pool so that the vertices left bare cost least.
 *
 * A greedy choice, and then a weighting local search: add the best set on a random bare vertex,
 * drop the set that is missed least, and make whatever is still bare weigh more. */
#pragma once

#include "base/numbers.h"
#include "search/dense.h"

/* A block from new_max_coverage. The caller fills `pool` and `cost`. */
typedef struct {
  const Dense *dense;
  Sets pool;
  int32_t *cost; /* of leaving each vertex bare */
  Ints best;     /* the sets of the best choice */
  int64_t least; /* and its cost */

  Ints chosen;
  int32_t *times, *weight; /* how often each vertex is covered, and how much it matters now */
  Word *bare, *once;
  int32_t dropped;
  Random random;
} MaxCoverage;

/* NULL if memory has run out. */
MaxCoverage *new_max_coverage(const void *owner, const Dense *dense);

/* Chooses up to `count` sets greedily. Every open vertex must be in some set, and no other. */
void choose_greedily(MaxCoverage *self, const Word *open, int32_t count);

/* Makes one move, and charges for it. Something must be bare, and some set chosen. */
void improve_choice(MaxCoverage *self);
