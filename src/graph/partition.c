/* A quick partition of the graph into cliques, for bounds while counting and listing: a set of
 * vertices holds at most as many pieces as it touches cliques. */
#include "graph/graph.h"

typedef struct {
  int32_t vertex;
  int32_t *size, *adjacent; /* of each clique, and how much of it neighbours the vertex */
} Partitioning;

static void fit(Partitioning *self, Partition *partition, const Graph *graph) {
  int32_t best = partition->count;
  Span near = neighbours(graph, self->vertex);
  FOR_EACH (other, near) {
    int32_t clique = partition->of[other];
    self->adjacent[clique] += other < self->vertex;
    if (other < self->vertex && self->adjacent[clique] == self->size[clique])
      best = MIN(best, clique);
  }
  FOR_EACH (other, near) self->adjacent[partition->of[other]] = 0;
  partition->count += best == partition->count;
  partition->of[self->vertex] = best;
  self->size[best]++;
  context_of(self)->work += 4 * near.length;
}

bool partition_graph(const void *owner, Partition *partition, const Graph *graph) {
  FRAME(Partitioning, owner);
  BEGIN;
  if (graph->shape->lines) {
    *partition = graph->families[0];
    FINISH;
  }
  partition->of = NEW(owner, int32_t, graph->count);
  self->size = NEW(self, int32_t, graph->count);
  self->adjacent = NEW(self, int32_t, graph->count);
  RETURN_IF_FAILED;
  for (; self->vertex < graph->count; self->vertex++) {
    fit(self, partition, graph);
    PAUSE(10);
  }
  END;
}

Structure structure_of(const void *owner, const Graph *graph) {
  Board board = graph->board;
  int32_t *along = NEW(owner, int32_t, graph->count);
  for (int32_t vertex = 0; along && vertex < graph->count; vertex++)
    along[vertex] = (board.cols > board.rows ? col_of : row_of)(graph->squares[vertex]);
  return (Structure){graph->families, graph->family_count, along, MAX(board.rows, board.cols) + 1};
}
