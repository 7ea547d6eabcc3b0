/* A regular argument for an empty board: equal tiles, such as 2 by 4 for knights, that between them
 * hold no more than the whole does. */
#pragma once

#include "explain/argument.h"
#include "graph/graph.h"

/* A block from NEW. */
typedef struct {
  Sets tiles;
  Ints most;
  int32_t tried;
  Word *found;
} Tiling;

typedef enum { TILING_FOUND, TILING_GOES_ON, TILING_EXHAUSTED } TilingStatus;

/* Tries the next shape of tile, the smallest first. */
TilingStatus try_tiling(Tiling *self, Dense *dense, const Graph *graph, int32_t most);
