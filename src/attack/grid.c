#include "attack/grid.h"

bool lay_grid(Grid *grid, const Problem *problem) {
  if (!require_visitable(problem)) return false;
  FRAME(Loop, grid);
  BEGIN;
  grid->board = problem->board;
  grid->is_listed = NEW(grid, bool, area_of(problem->board));
  grid->content = NEW(grid, int8_t, area_of(problem->board));
  RETURN_IF_FAILED;
  for (; self->i < problem->marks.length; self->i++) {
    Entry mark = problem->marks.at[self->i];
    grid->content[cell_of(problem->board, mark.key)] =
        (int8_t)(mark.value >= 0 ? PIECE : mark.value);
    PAUSE(3);
  }
  END;
}

Span cells_reached(Grid *grid, const Piece *piece, Square from, bool backward) {
  int64_t work = 20 * (int64_t)piece->count;
  grid->reached.length = 0;
  for (const Move *move = piece->moves; move < piece->moves + piece->count; move++)
    for (Ray ray = ray_from(grid->board, from, backward ? reversed(*move) : *move);
         ray_reaches(&ray, grid); work += 6) {
      if (grid->content[ray.cell] == NA_HOLE || grid->is_listed[ray.cell]) continue;
      grid->is_listed[ray.cell] = true;
      PUSH(grid, grid->reached, ray.cell);
    }
  FOR_EACH (cell, span_of(grid->reached)) grid->is_listed[cell] = false;
  context_of(grid)->work += work;
  return span_of(grid->reached);
}
