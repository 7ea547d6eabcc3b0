/* The connected components of a conflict graph, in time linear in the board: along each move it is
 * enough to join a square to the next free one. */
#pragma once

#include "graph/adjacency.h"

/* Resumable. */
bool find_components(Components *components, const Graph *graph);
