/* What one piece attacks from one square, by walking its rays over the grid. */
#include "attack/attacker.h"
#include "attack/grid.h"

typedef struct {
  Grid *grid;
  const Piece *piece;
  Span reached; /* by the last piece asked */
  bool *is_reached;
  int32_t asked, cell;
  int64_t rank;
} WalkedReach;

static void output_rays(WalkedReach *self, Task *task) {
  FOR_EACH (cell, self->reached) self->is_reached[cell] = true;
  for (int32_t i = 0; i < self->piece->count; i++) {
    Move move = self->piece->moves[i];
    Ray ray = ray_from(task->problem->board, attacker_square(task), move);
    int32_t attacked = 0;
    for (move.range = 0; ray_reaches(&ray, self->grid); move.range++)
      attacked += self->is_reached[ray.cell];
    output_ray(task, move, attacked);
  }
}

bool walked_attacks_task(Task *task) {
  FRAME(WalkedReach, task);
  Board board = task->problem->board;
  BEGIN;
  self->grid = NEW(self, Grid, 1);
  self->is_reached = NEW(self, bool, area_of(board));
  AWAIT(lay_grid(self->grid, task->problem));
  output_list(task, NA_RECORD_TOTALS);
  for (; self->asked < attacker_count(task); self->asked++) {
    self->piece = attacker_piece(task, self->asked);
    RETURN_IF_FAILED;
    self->reached = cells_reached(self->grid, self->piece, attacker_square(task), false);
    output_total(task, self->reached.length);
    PAUSE(0);
  }
  output_rays(self, task);
  output_list(task, NA_RECORD_SQUARES);
  for (self->rank = -option(task, NA_OPTION_OFFSET);
       self->cell < area_of(board) && self->rank < option(task, NA_OPTION_LIMIT); self->cell++) {
    if (self->is_reached[self->cell] && self->rank >= 0)
      output_square(task, square_of_cell(board, self->cell));
    self->rank += self->is_reached[self->cell];
    PAUSE(3);
  }
  END;
}
