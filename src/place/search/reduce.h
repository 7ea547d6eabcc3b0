/* Reductions that keep some maximum arrangement: take a vertex with no neighbour, and strike one
 * that is unconfined (Xiao and Nagamochi, 2013), which includes every dominating vertex. */
#pragma once

#include "place/search/position.h"

typedef struct {
  int resume;
  int32_t index, struck_before;
} Reduction;

/* Resumable: reduces among these vertices until nothing changes. Only neighbours of degree at most
 * `largest_degree` serve as the reason to strike. */
bool reduce(Reduction *self, Position *position, Span vertices, int32_t largest_degree);
