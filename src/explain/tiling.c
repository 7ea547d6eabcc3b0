#include "explain/tiling.h"

enum { LONGEST_TILE = 6 };

static void fill_tile(Word *tile, const Graph *graph, Square corner, Board shape) {
  for (int32_t row = row_of(corner); row < row_of(corner) + shape.rows; row++)
    for (int32_t col = col_of(corner); col < col_of(corner) + shape.cols; col++)
      if (on_board(graph->board, row, col)) set_bit(tile, vertex_on(graph, square_at(row, col)));
}

TilingStatus try_tiling(Tiling *self, Dense *dense, const Graph *graph, int32_t most) {
  ASSERT(graph->count == area_of(graph->board));
  int32_t area = self->tried / LONGEST_TILE + 1;
  Board shape = {.rows = self->tried % LONGEST_TILE + 1};
  self->tried++;
  shape.cols = area / shape.rows;
  if (area > LONGEST_TILE * LONGEST_TILE || 2 * area > graph->count) return TILING_EXHAUSTED;
  if (area_of(shape) != area || shape.cols > LONGEST_TILE) return TILING_GOES_ON;
  if (!self->found) self->found = new_set(self, dense);
  self->tiles.count = 0;
  self->most.length = 0;
  for (int32_t row = 1; row <= graph->board.rows; row += shape.rows)
    for (int32_t col = 1; col <= graph->board.cols; col += shape.cols) {
      Word *tile = push_set(self, dense, &self->tiles, NULL);
      if (failed(context_of(self))) return TILING_EXHAUSTED;
      fill_tile(tile, graph, square_at(row, col), shape);
      int32_t holds = 1;
      while (holds < area && fits(dense, tile, holds + 1, self->found) != FITS_NOT) holds++;
      push_int(self, &self->most, holds);
      most -= holds;
      if (most < 0) return TILING_GOES_ON;
    }
  return TILING_FOUND;
}
