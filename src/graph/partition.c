#include "graph/partition.h"

struct Partitioning {
  int resume;
  int32_t vertex;
  int32_t *size, *adjacent; /* of each clique, and how much of it neighbours the vertex */
};

static void fit(Partitioning *self, Partition *partition, const Graph *graph) {
  int32_t best = partition->count;
  Span near = neighbours(graph, self->vertex);
  FOR_EACH (other, near) {
    int32_t clique = partition->of[other];
    if (other < self->vertex && ++self->adjacent[clique] == self->size[clique])
      best = MIN(best, clique);
  }
  FOR_EACH (other, near) self->adjacent[partition->of[other]] = 0;
  partition->count += best == partition->count;
  partition->of[self->vertex] = best;
  self->size[best]++;
  context_of(self)->work += 4 * near.length;
}

static bool fit_all(Partitioning *self, Partition *partition, const Graph *graph) {
  BEGIN;
  partition->of = NEW(partition, int32_t, graph->count);
  self->size = NEW(self, int32_t, graph->count);
  self->adjacent = NEW(self, int32_t, graph->count);
  RETURN_IF_FAILED;
  for (; self->vertex < graph->count; self->vertex++) {
    fit(self, partition, graph);
    PAUSE(10);
  }
  END;
}

bool partition_graph(Partition *partition, Partitioning **state, const Graph *graph) {
  if (!graph->shape->lines) return WITH_STATE(partition, *state, fit_all(*state, partition, graph));
  *partition = graph->families[0];
  return true;
}
