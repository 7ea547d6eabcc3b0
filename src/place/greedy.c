/* The first answer on any graph: take each square that is still free, in order, and bound by the
 * family with the fewest segments. If the two meet, this is also the first maximum arrangement. */
#include "place/placing.h"

typedef struct {
  int resume;
  int32_t vertex, count;
  bool *struck;
} Greedy;

static void bound_by_segments(Placing *placing) {
  const Graph *graph = placing->graph;
  placing->bound = MIN(placing->bound, graph->count);
  for (int32_t line = 0; line < graph->shape->lines; line++)
    placing->bound = MIN(placing->bound, graph->families[line].count);
}

static bool take_greedily(Greedy *self, Placing *placing) {
  const Graph *graph = placing->graph;
  BEGIN;
  bound_by_segments(placing);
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

DEFINE_ROUTINE(GREEDY, Greedy, take_greedily);
