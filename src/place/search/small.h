/* Branch and bound on bit sets, for graphs so small that the fractional bound would cost more than
 * it saves. The bound is a greedy partition into cliques, as in San Segundo's BBMC. */
#pragma once

#include "base/bits.h"
#include "place/search/position.h"

enum { SMALL_WORDS = 2, LARGEST_SMALL = 64 * SMALL_WORDS };

typedef struct {
  Word words[SMALL_WORDS];
} SmallSet;

typedef struct {
  int32_t best_count; /* the caller's `to_beat` if nothing does */
  int32_t best[LARGEST_SMALL];
  int64_t nodes;

  int resume;
  int32_t depth;
  int32_t vertex[LARGEST_SMALL], path[LARGEST_SMALL];
  SmallSet adjacent[LARGEST_SMALL];
  SmallSet free[LARGEST_SMALL + 1], branches[LARGEST_SMALL + 1];
} Small;

/* Resumable: a largest arrangement among these living vertices, if it has more than `to_beat`. */
bool search_small(Small *self, Position *position, Span living, int32_t to_beat);
