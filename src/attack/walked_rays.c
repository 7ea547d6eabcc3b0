/* Walks the rays of all the given pieces over the grid. A ray ends at the next piece, so each move
 * costs no more than the board's area, however many pieces have it. */
#include "attack/conflicts.h"
#include "attack/grid.h"

typedef struct {
  Grid *grid;
  bool *is_attacked;
  int32_t mark;
} Walking;

static void walk(Walking *self, Conflicts *conflicts, const Problem *problem, Entry piece) {
  if (piece.value < 0) return;
  FOR_EACH (cell, cells_reached(self->grid, &problem->types[piece.value], piece.key, false)) {
    conflicts->attacked += self->grid->content[cell] == EMPTY && !self->is_attacked[cell];
    self->is_attacked[cell] = true;
    if (self->grid->content[cell] == PIECE)
      note_conflict(conflicts, self->mark,
                    lower_bound(&problem->marks, square_of_cell(problem->board, cell)));
  }
}

bool walk_rays(Conflicts *conflicts, const Problem *problem) {
  FRAME(Walking, conflicts);
  BEGIN;
  self->grid = NEW(self, Grid, 1);
  self->is_attacked = NEW(self, bool, area_of(problem->board));
  AWAIT(lay_grid(self->grid, problem));
  for (; self->mark < problem->marks.length; self->mark++) {
    walk(self, conflicts, problem, problem->marks.at[self->mark]);
    PAUSE(60);
  }
  END;
}
