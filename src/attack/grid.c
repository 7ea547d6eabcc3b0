#include "attack/grid.h"

typedef struct Laying {
  int resume;
  int32_t mark;
} Laying;

static bool lay(Laying *self, Grid *grid, const Problem *problem) {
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

bool lay_grid(Grid *grid, const Problem *problem) {
  return require_visitable(problem) &&
         WITH_STATE(grid, grid->state, lay(grid->state, grid, problem));
}
