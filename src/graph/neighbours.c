/* The edges of graph.h, found by walking. */
#include "graph/graph.h"

/* Lists a cell's vertex after `count` others, if it has one that is new. Returns the new count. */
static inline int32_t note(const Graph *graph, int32_t vertex, int32_t count) {
  bool is_new = vertex >= 0;
  if (is_new && graph->overlapping) {
    is_new = !graph->marked[vertex];
    graph->marked[vertex] = true;
  }
  graph->found[count] = vertex;
  return count + is_new;
}

static int32_t walk(const Graph *graph, Square from, Move move, int32_t count) {
  int32_t walked = 0;
  for (Ray ray = ray_from(graph->board, from, move);
       ray_advances(&ray) && graph->vertex_at[ray.cell] != WALL_CELL; walked++)
    count = note(graph, graph->vertex_at[ray.cell], count);
  context_of(graph)->work += 2 * walked + 6;
  return count;
}

Span neighbours(const Graph *graph, int32_t vertex) {
  const Piece *piece = &graph->shape->piece;
  Square from = graph->squares[vertex];
  int32_t count = 0;
  for (const Move *move = piece->moves; move < piece->moves + piece->count; move++) {
    if (move->range > 1 || graph->overlapping) {
      count = walk(graph, from, reversed(*move), walk(graph, from, *move, count));
      continue;
    }
    for (int32_t way = -1; way <= 1; way += 2) {
      Square to = stepped(from, *move, way);
      graph->found[count] =
          on_board(graph->board, row_of(to), col_of(to)) ? vertex_on(graph, to) : NOT_FREE;
      count += graph->found[count] >= 0;
    }
  }
  const int32_t *next = graph->next_in_region;
  for (int32_t other = next ? next[vertex] : vertex; other != vertex; other = next[other]) {
    count = note(graph, other, count);
    context_of(graph)->work += 3;
  }
  for (int32_t i = 0; graph->overlapping && i < count; i++) graph->marked[graph->found[i]] = false;
  context_of(graph)->work += 6 * piece->count + 4;
  return (Span){graph->found, count};
}
