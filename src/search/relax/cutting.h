/* Decides how long the root of a search goes on cutting. Each pass drops the idle cuts and adds new
 * ones. When the bound slows down, the windows grow, and after the widest it ends. */
#pragma once

#include "search/relax/fractional.h"

typedef struct {
  int32_t window; /* for zero_half.h; 0 once it has ended */
  int32_t passes, idle_passes;
  int64_t distance; /* from the bound to the target, when that last moved well */
} Cutting;

/* How hard to try for the bound at a node of this depth. `self` is NULL without cuts. */
Query query_at(const Cutting *self, int32_t depth, Span living, int64_t target);

/* Takes note of the distance after the last pass, and says whether to make another. */
bool should_cut(Cutting *self, Rows *rows, int64_t distance);
