/* For a piece that rides two directions and nothing else, the arrangements that a symmetry fixes
 * are the matchings of a small graph. Its nodes are the orbits of lines. Each orbit of squares that
 * is not in conflict with itself links the two nodes that it fills, or is a loop if they are one.
 */
#pragma once

#include "graph/symmetries.h"

typedef struct {
  uint8_t ways;   /* how many orbits of squares */
  uint8_t pieces; /* in each of them */
} Link;

typedef struct {
  const Graph *graph;
  Symmetry symmetry;
  int32_t nodes;   /* a line that is not the least of its orbit is a node with no links */
  Link *links;     /* for each two nodes */
  int32_t *degree; /* each node's ways in all */
} LineOrbits;

/* With no links yet. NULL if the piece is not of that kind, the symmetry does not map its lines to
 * lines, there are too many, or memory has run out. */
LineOrbits *new_line_orbits(const void *owner, const Graph *graph, Symmetry symmetry);

/* To be called once for each vertex. */
void link_orbit(LineOrbits *self, int32_t vertex);

static inline Link *link_between(const LineOrbits *orbits, int32_t node, int32_t other) {
  return &orbits->links[node * orbits->nodes + other];
}
