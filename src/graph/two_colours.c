#include "graph/two_colours.h"

typedef struct {
  bool *is_coloured;
  int32_t *queue;
  int32_t head, tail, vertex;
} Flood;

static void colour(Flood *self, TwoColours *colours, int32_t vertex, bool is_right) {
  if (self->is_coloured[vertex]) {
    colours->has_odd_cycle |= colours->is_right[vertex] != is_right;
    return;
  }
  self->is_coloured[vertex] = true;
  colours->is_right[vertex] = is_right;
  self->queue[self->tail++] = vertex;
}

bool find_two_colours(TwoColours *colours, const Graph *graph, const Lists *adjacent) {
  FRAME(Flood, colours);
  BEGIN;
  colours->is_right = NEW(colours, bool, graph->count);
  self->is_coloured = NEW(self, bool, graph->count);
  self->queue = NEW(self, int32_t, graph->count);
  RETURN_IF_FAILED;
  for (; self->vertex < graph->count; self->vertex++) {
    if (!self->is_coloured[self->vertex]) colour(self, colours, self->vertex, false);
    for (; self->head < self->tail; self->head++) {
      int32_t vertex = self->queue[self->head];
      FOR_EACH (other, neighbours_from(graph, adjacent, vertex))
        colour(self, colours, other, !colours->is_right[vertex]);
      if (colours->has_odd_cycle) FINISH;
      PAUSE(20);
    }
  }
  END;
}
