/* Three pieces, by inclusion and exclusion over their conflicts: all triples, less one for each
 * edge in a triple, plus one for each two edges that meet, less the triangles. */
#include "count/counting.h"

enum { MOST_EDGES = 30000000 };

typedef struct {
  int32_t vertex;
  int32_t *first; /* of each vertex's later neighbours */
  Ints later;
  uint8_t *is_near;
  uint64_t paths, triangles;
} ThreePieces;

static void list_later(ThreePieces *self, const Graph *graph) {
  Span near = neighbours(graph, self->vertex);
  self->paths += (uint64_t)near.length * (uint64_t)(near.length - 1) / 2;
  if (!RESERVE(self, self->later, self->later.length + near.length + 1)) return;
  FOR_EACH (other, near) {
    self->later.at[self->later.length] = other;
    self->later.length += other > self->vertex;
  }
  self->first[self->vertex + 1] = self->later.length;
}

/* Those whose first corner is the present vertex. Returns the work done. */
static int32_t count_triangles(ThreePieces *self, int32_t count) {
  Lists later = {count, self->first, self->later.at};
  const uint8_t *is_near = self->is_near;
  int32_t triangles = 0;
  int32_t work = 4;
  FOR_EACH (second, list_at(&later, self->vertex)) self->is_near[second] = 1;
  FOR_EACH (second, list_at(&later, self->vertex)) {
    Span thirds = list_at(&later, second);
    for (const int32_t *third = thirds.at; third < thirds.at + thirds.length; third++)
      triangles += is_near[*third];
    work += thirds.length + 6;
  }
  FOR_EACH (second, list_at(&later, self->vertex)) self->is_near[second] = 0;
  self->triangles += (uint64_t)triangles;
  return work;
}

bool count_three(Counting *counting) {
  FRAME(ThreePieces, counting);
  const Graph *graph = counting->graph;
  uint64_t free = (uint64_t)graph->count;
  BEGIN;
  if (counting->add != 3 || free < 3 || !uses(ctx, NA_SHORTCUT_FORMULAS)) FINISH;
  self->first = NEW(self, int32_t, graph->count + 1);
  self->is_near = NEW(self, uint8_t, graph->count);
  for (; self->vertex < graph->count && !failed(ctx); self->vertex++) {
    list_later(self, graph);
    if (self->later.length > MOST_EDGES) FINISH;
    PAUSE(10);
  }
  RETURN_IF_FAILED;
  for (self->vertex = 0; self->vertex < graph->count; self->vertex++) {
    counting->task->figures[NA_FIGURE_FRACTION] =
        (double)self->first[self->vertex] / (self->later.length + 1);
    PAUSE(count_triangles(self, graph->count));
  }
  natural_set(counting->tally.ways, counting->tally.ways,
              free * (free - 1) * (free - 2) / 6 - (uint64_t)self->later.length * (free - 2) +
                  self->paths - self->triangles);
  counting->method = "triples";
  END;
}
