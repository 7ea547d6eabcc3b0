#include "attack/grid.h"

typedef struct {
  int32_t mark;
} Laying;

bool lay_grid(Grid *grid, const Problem *problem) {
  if (!require_visitable(problem)) return false;
  FRAME(Laying, grid);
  BEGIN;
  grid->content = NEW(grid, int8_t, area_of(problem->board));
  RETURN_IF_FAILED;
  for (; self->mark < problem->marks.length; self->mark++) {
    Entry mark = problem->marks.at[self->mark];
    grid->content[cell_of(problem->board, mark.key)] =
        (int8_t)(mark.value >= 0 ? PIECE : mark.value);
    PAUSE(3);
  }
  END;
}
