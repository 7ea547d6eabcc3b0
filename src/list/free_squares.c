/* Where one more piece could stand: the vertices of the graph. */
#include "graph/graph.h"

bool free_task(Task *task) {
  FRAME(Graph, task);
  BEGIN;
  AWAIT(require_piece(task->problem) && graph_of_problem(self, task->problem));
  output_list(task, NA_RECORD_SQUARES);
  for (int32_t vertex = 0; vertex < self->count; vertex++)
    output_square(task, self->squares[vertex]);
  END;
}
