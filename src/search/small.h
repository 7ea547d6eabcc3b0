/* Branch and bound on bit sets, for graphs so small that the fractional bound would cost more than
 * it saves. The bound is a greedy partition into cliques, as in San Segundo's BBMC. */
#pragma once

#include "search/position.h"

typedef struct Small Small;

/* NULL if memory has run out. */
Small *new_small(const void *owner);

/* Resumable: looks among these living vertices, of which there are at most MOST_FOR_BIT_SETS, for a
 * largest independent set with more than `to_beat`. Adds to `nodes` when it ends. */
bool search_small(Small *self, Position *position, Span living, int32_t to_beat, int64_t *nodes);

/* What that found; `at` is NULL if there is no such set. */
Span best_small(const Small *self);
