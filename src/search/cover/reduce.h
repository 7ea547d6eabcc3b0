/* Reductions for a cover. Two keep every cover: take a need's only set, and drop a need that is met
 * whenever another is. Two more keep some smallest cover: strike a set that gains nothing, and one
 * that another could replace. */
#pragma once

#include "search/cover/system.h"

typedef struct {
  const SetSystem *system;
  bool keeps_every_cover;
  int32_t largest_degree; /* of a vertex that is compared with others */
  bool is_stuck;          /* afterwards: some need has no set left */

  int32_t looked_at, struck_before;
} CoverReduction;

/* Resumable: reduces among these vertices until nothing changes. `self` is a block from NEW. */
bool reduce_cover(CoverReduction *self, Position *position, Span vertices);
