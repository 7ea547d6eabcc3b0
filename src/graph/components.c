/* The connected components of a conflict graph, in time linear in the board: along each move it is
 * enough to join a square to the next free one. */
#include "graph/graph.h"

typedef struct {
  int32_t vertex, count;
} Joining;

static int32_t join_earlier(int32_t *parent, const Graph *graph, int32_t vertex) {
  const Piece *piece = &graph->shape->piece;
  Square from = graph->squares[vertex];
  int32_t work = 4;
  for (int32_t i = 0; i < piece->count; i++) {
    int32_t other = NOT_FREE;
    Ray ray = ray_from(graph->board, from, reversed(piece->moves[i]));
    for (; other == NOT_FREE && ray_advances(&ray); work += 12) other = graph->vertex_at[ray.cell];
    if (other >= 0) join_trees(parent, vertex, other);
  }
  if (graph->next_in_region) join_trees(parent, vertex, graph->next_in_region[vertex]);
  return work;
}

bool find_components(Components *components, const Graph *graph) {
  FRAME(Joining, components);
  BEGIN;
  components->label = NEW(components, int32_t, graph->count);
  RETURN_IF_FAILED;
  /* Until they are numbered, the labels are the forest's parents. */
  for (int32_t vertex = 0; uses(ctx, NA_SHORTCUT_COMPONENTS) && vertex < graph->count; vertex++)
    components->label[vertex] = vertex;
  for (self->vertex = 0; self->vertex < graph->count; self->vertex++)
    PAUSE(join_earlier(components->label, graph, self->vertex));
  for (self->vertex = 0; self->vertex < graph->count; self->vertex++) {
    int32_t parent = components->label[self->vertex];
    components->label[self->vertex] =
        parent == self->vertex ? self->count : components->label[parent];
    self->count += parent == self->vertex;
    PAUSE(3);
  }
  AWAIT(number_components(components, graph->count, self->count));
  END;
}
