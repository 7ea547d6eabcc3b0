#include "graph/families.h"

typedef struct {
  int32_t line, cell, vertex;
  int32_t *latest;          /* for each cell, its line's open segment, or -1 */
  int32_t *first_in_region; /* by the region's old number */
} Dealing;

/* On a flat board, one pass in the order of memory: each cell's line came through an earlier cell.
 */
static void sweep_segments(Dealing *self, Graph *graph) {
  Move move = graph->shape->piece.moves[self->line];
  Partition *segments = &graph->families[self->line];
  int32_t cols = graph->board.cols;
  bool has_row_before = self->cell / cols >= move.dr;
  int32_t col = self->cell % cols - move.dc;
  for (int32_t cell = self->cell, end = chunk_end(graph->board, cell); cell < end; cell++, col++) {
    int32_t vertex = graph->vertex_at[cell];
    bool continues = has_row_before && col >= 0 && col < cols && vertex != WALL_CELL;
    int32_t segment = continues ? self->latest[cell - move.dr * cols - move.dc] : -1;
    if (vertex >= 0) segments->of[vertex] = segment = segment < 0 ? segments->count++ : segment;
    self->latest[cell] = segment;
  }
}

/* A line that comes round has no first cell, so each segment is walked from its first vertex.
 * Returns the work done. */
static int32_t walk_segment(const Dealing *self, Graph *graph) {
  Move move = graph->shape->piece.moves[self->line];
  Partition *segments = &graph->families[self->line];
  int32_t work = 2;
  if (segments->of[self->vertex] >= 0) return work;
  for (int way = 0; way < 2; way++, move = reversed(move))
    for (Ray ray = ray_from(graph->board, graph->squares[self->vertex], move);
         ray_advances(&ray) && graph->vertex_at[ray.cell] != WALL_CELL; work += 4)
      if (graph->vertex_at[ray.cell] >= 0)
        segments->of[graph->vertex_at[ray.cell]] = segments->count;
  segments->of[self->vertex] = segments->count++;
  return work + 40;
}

/* `old` is the region's number in the problem or in the whole graph, or -1 for none. */
static void join_region(Dealing *self, Graph *graph, int32_t old) {
  Partition *regions = &graph->families[graph->shape->lines];
  int32_t vertex = self->vertex;
  if (old >= 0 && self->first_in_region[old] < 0) self->first_in_region[old] = vertex;
  int32_t first = old < 0 ? vertex : self->first_in_region[old];
  regions->of[vertex] = first == vertex ? regions->count++ : regions->of[first];
  graph->next_in_region[vertex] = graph->next_in_region[first];
  graph->next_in_region[first] = vertex;
}

bool deal_families(Graph *graph, const Regions *regions, const Graph *whole) {
  FRAME(Dealing, graph);
  Board board = graph->board;
  int32_t area = (int32_t)area_of(board);
  int32_t lines = graph->shape->lines;
  BEGIN;
  graph->family_count = lines + !!(graph->features & REGIONS);
  graph->families = NEW(graph, Partition, graph->family_count);
  self->latest = NEW(self, int32_t, lines && !joins_cols(board) ? area : 0);
  RETURN_IF_FAILED;
  for (; self->line < lines; self->line++) {
    graph->families[self->line].of =
        joins_cols(board) ? new_unset(graph, graph->count) : NEW(graph, int32_t, graph->count);
    RETURN_IF_FAILED;
    if (joins_cols(board)) {
      for (self->vertex = 0; self->vertex < graph->count; self->vertex++)
        PAUSE(walk_segment(self, graph));
      continue;
    }
    for (self->cell = 0; self->cell < area; self->cell = chunk_end(board, self->cell)) {
      sweep_segments(self, graph);
      PAUSE(10 + 3 * (chunk_end(board, self->cell) - self->cell));
    }
  }
  if (!(graph->features & REGIONS)) FINISH;

  graph->families[lines].of = NEW(graph, int32_t, graph->count);
  graph->next_in_region = NEW(graph, int32_t, graph->count);
  self->first_in_region = new_unset(self, regions ? regions->count : whole->families[lines].count);
  RETURN_IF_FAILED;
  for (self->vertex = 0; self->vertex < graph->count; self->vertex++) {
    Square square = graph->squares[self->vertex];
    join_region(self, graph,
                regions ? region_at(regions, square)
                        : whole->families[lines].of[vertex_on(whole, square)]);
    PAUSE(40);
  }
  END;
}
