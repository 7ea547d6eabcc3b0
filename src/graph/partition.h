/* A quick partition of the graph into cliques, for bounds while counting and listing: a set of
 * vertices holds at most as many pieces as it touches cliques. */
#pragma once

#include "graph/graph.h"

typedef struct {
  int32_t count;
  int32_t *of;

  int resume;
  int32_t index;
  int32_t *size, *adjacent;
} Partition;

/* Resumable. A rider's cliques are its first family of segments. For other pieces, first fit in
 * lexicographic order gives such cliques as the king's 2 by 2 blocks. */
bool partition_graph(Partition *self, const Graph *graph);
