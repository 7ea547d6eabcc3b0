/* The connected components of a conflict graph, in time linear in the board: along each move it is
 * enough to join a square to the next free one. */
#pragma once

#include "graph/packing.h"

typedef struct {
  Lists members;  /* each in lexicographic order */
  int32_t *label; /* each vertex's component */
  int32_t *local; /* each vertex's place in its component */
} Components;

bool find_components(Components *components, const Graph *graph);
