/* Where one more piece could stand: the vertices of the graph. */
#include "graph/graph.h"

typedef struct {
  Graph *graph;
  int32_t listed;
} FreeSquares;

bool free_task(Task *task) {
  FRAME(FreeSquares, task);
  BEGIN;
  self->graph = NEW(self, Graph, 1);
  AWAIT(require_piece(task->problem) && graph_of_problem(self->graph, task->problem));
  output_list(task, NA_RECORD_SQUARES);
  for (; self->listed < self->graph->count; self->listed++) {
    output_square(task, self->graph->squares[self->listed]);
    PAUSE(5);
  }
  END;
}
