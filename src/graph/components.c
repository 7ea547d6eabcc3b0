#include "graph/components.h"

/* A union-find forest in which every parent comes before its child. */
static int32_t root_of(int32_t *parent, int32_t vertex) {
  while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
  return vertex;
}

static void join(int32_t *parent, int32_t a, int32_t b) {
  a = root_of(parent, a);
  b = root_of(parent, b);
  parent[MAX(a, b)] = MIN(a, b);
}

static int32_t join_earlier(Components *self, const Graph *graph, int32_t vertex) {
  const Piece *piece = &graph->shape->piece;
  Square from = graph->squares[vertex];
  int32_t work = 4;
  self->label[vertex] = uses(context_of(self), NA_SHORTCUT_COMPONENTS) ? vertex : 0;
  for (int32_t i = 0; i < piece->count; i++) {
    Move move = reversed(piece->moves[i]);
    int32_t other = NOT_FREE;
    for (int32_t k = 1, steps = steps_from(graph->board, from, move);
         k <= steps && other == NOT_FREE; k++, work += 12)
      other = vertex_on(graph, stepped(from, move, k));
    if (other >= 0) join(self->label, vertex, other);
  }
  return work;
}

bool find_components(Components *self, const Graph *graph) {
  BEGIN;
  self->label = NEW(self, int32_t, graph->count);
  self->local = NEW(self, int32_t, graph->count);
  RETURN_IF_FAILED;
  for (self->index = 0; self->index < graph->count; self->index++)
    PAUSE(join_earlier(self, graph, self->index));
  for (self->index = 0; self->index < graph->count; self->index++) {
    int32_t parent = self->label[self->index];
    self->label[self->index] = parent == self->index ? self->count++ : self->label[parent];
    PAUSE(3);
  }
  AWAIT(
      lists_by_label(self, &self->packing, &self->members, self->label, graph->count, self->count));
  for (self->index = 0; self->index < graph->count; self->index++) {
    int32_t vertex = self->members.items[self->index];
    self->local[vertex] = self->index - self->members.first[self->label[vertex]];
    PAUSE(3);
  }
  END;
}
