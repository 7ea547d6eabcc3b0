#include "graph/line_orbits.h"

enum { MOST_LINES = 4096 };

LineOrbits *new_line_orbits(const void *owner, const Graph *graph, Symmetry symmetry) {
  if (!is_rook_like(graph) || image_of_family(graph->shape, symmetry, 0) < 0 ||
      image_of_family(graph->shape, symmetry, 1) < 0)
    return NULL;
  int32_t nodes = graph->families[0].count + graph->families[1].count;
  LineOrbits *self = nodes <= MOST_LINES ? NEW(owner, LineOrbits, 1) : NULL;
  if (!self) return NULL;
  *self = (LineOrbits){graph, symmetry, nodes, NEW(self, Link, nodes * nodes),
                       NEW(self, int32_t, nodes)};
  return self->degree ? self : NULL;
}

/* Lines are numbered through both families. */
static int32_t line_through(const Graph *graph, int32_t family, int32_t vertex) {
  return family * graph->families[0].count + graph->families[family].of[vertex];
}

static int32_t node_through(const LineOrbits *self, int32_t family, const Orbit *orbit) {
  int32_t least = INT32_MAX;
  for (int32_t turn = 0; turn < LONGEST_ORBIT; turn++) {
    least = MIN(least, line_through(self->graph, family, orbit->at[turn % orbit->length]));
    family = image_of_family(self->graph->shape, self->symmetry, family);
  }
  return least;
}

static void add_link(LineOrbits *self, int32_t from, int32_t to, int32_t pieces) {
  link_between(self, from, to)->ways++;
  link_between(self, from, to)->pieces = (uint8_t)pieces;
  self->degree[from]++;
}

void link_orbit(LineOrbits *self, int32_t vertex) {
  const Graph *graph = self->graph;
  Orbit orbit = orbit_of_vertex(graph, self->symmetry, vertex);
  FOR_EACH (other, ((Span){orbit.at + 1, orbit.length - 1}))
    if (other < vertex || line_through(graph, 0, other) == line_through(graph, 0, vertex) ||
        line_through(graph, 1, other) == line_through(graph, 1, vertex))
      return;
  int32_t first = node_through(self, 0, &orbit);
  int32_t second = node_through(self, 1, &orbit);
  add_link(self, first, second, orbit.length);
  if (first != second) add_link(self, second, first, orbit.length);
}
