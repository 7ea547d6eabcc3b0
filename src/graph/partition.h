/* A quick partition of the graph into cliques, for bounds while counting and listing: a set of
 * vertices holds at most as many pieces as it touches cliques. */
#pragma once

#include "graph/graph.h"

/* Resumable: fills a new Partition. A rider's cliques are its
 * first family of segments. For other pieces, first fit in lexicographic order gives such cliques
 * as the king's 2 by 2 blocks. */
bool partition_graph(Partition *partition, const Graph *graph);
