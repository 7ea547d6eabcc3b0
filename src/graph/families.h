/* The last stage in building a graph: its families of cliques. */
#pragma once

#include "graph/graph.h"

/* Resumable. The regions come from `regions` or, if that is NULL, from the graph that this one is
 * part of. */
bool deal_families(Graph *graph, const Regions *regions, const Graph *whole);

/* The end of the chunk of cells that starts here, kept within one row. */
static inline int32_t chunk_end(Board board, int32_t start) {
  return MIN(start + CHUNK, (start / board.cols + 1) * board.cols);
}
