/* Branch and bound on one component. Each node reduces, takes the fractional bound, fixes the
 * vertices that the bound decides, solves any smaller components that have split off, and then
 * takes or strikes one vertex. */
#pragma once

#include "place/search/fractional.h"
#include "place/search/reduce.h"
#include "place/search/small.h"

/* What a search shares with those nested in it. */
typedef struct {
  Position *position;
  Fractional *fractional;
  Reduction *reduction;
  Small *small;
  int64_t *nodes;
} Workshop;

typedef struct {
  int32_t vertex, bound;
  Checkpoint before;
} Decision;

typedef struct Branching {
  int32_t to_beat; /* the caller may raise it between steps */
  int32_t bound;   /* no arrangement is larger than both this and `to_beat` */
  Ints best;       /* the last arrangement that beat it */

  int resume;
  const Workshop *shop;
  Span vertices;
  Checkpoint start;
  Ints living, order;
  Decision *decisions;
  int32_t depth, node_bound, cut_rounds, index, cuts;
  struct Branching *nested;
} Branching;

/* NULL if memory has run out. The vertices must be alive, with no living neighbour outside. */
Branching *new_branching(const void *owner, const Workshop *shop, Span vertices);

/* Resumable: ends with `bound` no more than `to_beat`, and the position as it was. */
bool branch_and_bound(Branching *self);
