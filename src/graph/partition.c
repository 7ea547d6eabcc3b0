#include "graph/partition.h"

static void fit(Partition *self, const Graph *graph, int32_t vertex) {
  int32_t best = self->count;
  Span near = neighbours(graph, vertex);
  FOR_EACH (other, near) {
    int32_t clique = self->of[other];
    if (other < vertex && ++self->adjacent[clique] == self->size[clique]) best = MIN(best, clique);
  }
  FOR_EACH (other, near) self->adjacent[self->of[other]] = 0;
  self->count += best == self->count;
  self->of[vertex] = best;
  self->size[best]++;
  context_of(self)->work += 4 * near.length;
}

bool partition_graph(Partition *self, const Graph *graph) {
  BEGIN;
  if (graph->shape->lines) {
    self->count = graph->segments[0].count;
    self->of = graph->segments[0].of;
    FINISH;
  }
  self->of = NEW(self, int32_t, graph->count);
  self->size = NEW(self, int32_t, graph->count);
  self->adjacent = NEW(self, int32_t, graph->count);
  RETURN_IF_FAILED;
  for (self->index = 0; self->index < graph->count; self->index++) {
    fit(self, graph, self->index);
    PAUSE(10);
  }
  END;
}
