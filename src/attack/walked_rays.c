/* Walks the rays of all the given pieces over the grid. A ray ends at the next piece, so each move
 * costs no more than the board's area, however many pieces have it. */
#include "attack/conflicts.h"
#include "attack/grid.h"

typedef struct {
  Grid *grid;
  bool *is_attacked;
  int32_t mark, move;
} Walking;

/* Returns the work done. */
static int32_t walk(Walking *self, const Inquiry *inquiry) {
  const Problem *problem = inquiry->problem;
  Entry piece = problem->marks.at[self->mark];
  Ray ray = ray_from(problem->board, piece.key, problem->types[piece.value].moves[self->move]);
  int32_t work = 60;
  for (; ray_reaches(&ray, self->grid); work += 4) {
    int8_t content = self->grid->content[ray.cell];
    inquiry->conflicts->attacked += content == EMPTY && !self->is_attacked[ray.cell];
    self->is_attacked[ray.cell] = true;
    if (content == PIECE)
      note_conflict(inquiry->conflicts, self->mark,
                    lower_bound(&problem->marks, square_of_cell(problem->board, ray.cell)));
  }
  return work;
}

bool walk_rays(const Inquiry *inquiry) {
  FRAME(Walking, inquiry->conflicts);
  const Problem *problem = inquiry->problem;
  BEGIN;
  self->grid = NEW(self, Grid, 1);
  self->is_attacked = NEW(self, bool, area_of(problem->board));
  AWAIT(lay_grid(self->grid, problem));
  for (; self->mark < problem->marks.length; self->mark++)
    for (self->move = 0; self->move < moves_of(problem, problem->marks.at[self->mark]);
         self->move++)
      PAUSE(walk(self, inquiry));
  END;
}
