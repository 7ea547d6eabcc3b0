/* Deals a graph's vertices into two sides, so that every edge joins the two. */
#pragma once

#include "graph/adjacency.h"

/* A block from NEW. The first vertex of each component is on the left. */
typedef struct {
  bool *is_right;
  bool has_odd_cycle; /* then there are no such sides */
} TwoColours;

/* Resumable. `adjacent` is as for `neighbours_from`. */
bool find_two_colours(TwoColours *colours, const Graph *graph, const Lists *adjacent);
