/* The first answer on any graph: take each square that is still free, in order, and bound by the
 * family with the fewest cliques. If the two meet, this is also the first maximum arrangement. */
#include "place/placing.h"

typedef struct {
  int32_t vertex, count;
  bool *struck;
} Greedy;

bool take_greedily(Placing *placing) {
  FRAME(Greedy, placing);
  const Graph *graph = placing->graph;
  BEGIN;
  placing->bound = MIN(placing->bound, fewest_cliques(graph));
  if (placing->answered && (placing->is_first || !placing->wants_first)) FINISH;
  self->struck = NEW(self, bool, graph->count);
  RETURN_IF_FAILED;
  for (; self->vertex < graph->count; self->vertex++) {
    if (self->struck[self->vertex]) continue;
    self->count++;
    FOR_EACH (other, neighbours(graph, self->vertex)) self->struck[other] = true;
    PAUSE(10);
  }
  if (!offer(placing, "greedy", self->count, true)) FINISH;
  for (int32_t vertex = 0; vertex < graph->count; vertex++)
    if (!self->struck[vertex]) add_square(placing, graph->squares[vertex]);
  END;
}
