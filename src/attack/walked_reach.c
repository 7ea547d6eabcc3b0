/* What one piece attacks from one square, by walking its rays over the grid. */
#include "attack/attacker.h"
#include "attack/grid.h"

typedef struct {
  Grid *grid;
  const Piece *piece;
  int32_t *reached_by; /* for each cell, the last of the asked pieces that attacks it */
  int32_t asked, move, count, cell;
  int64_t passed;
} WalkedReach;

/* Returns the work done. */
static int32_t walk(WalkedReach *self, Task *task, Move move) {
  Ray ray = ray_from(task->problem->board, attacker_square(task), move);
  int32_t attacked = 0;
  for (move.range = 0; ray_reaches(&ray, self->grid); move.range++) {
    if (self->grid->content[ray.cell] == NA_HOLE) continue;
    attacked++;
    self->count += self->reached_by[ray.cell] != self->asked;
    self->reached_by[ray.cell] = self->asked;
  }
  if (self->asked == attacker_count(task) - 1) output_ray(task, move, attacked);
  return 20 + 4 * move.range;
}

bool walked_attacks_task(Task *task) {
  FRAME(WalkedReach, task);
  Board board = task->problem->board;
  BEGIN;
  self->grid = NEW(self, Grid, 1);
  AWAIT(lay_grid(self->grid, task->problem));
  self->reached_by = new_unset(self, area_of(board));
  for (; self->asked < attacker_count(task); self->asked++) {
    self->piece = attacker_piece(task, self->asked);
    RETURN_IF_FAILED;
    for (self->count = self->move = 0; self->move < self->piece->count; self->move++)
      PAUSE(walk(self, task, self->piece->moves[self->move]));
    output_wide(task, (uint64_t)self->count);
  }
  for (; self->cell < area_of(board) && task->squares.length / 2 < option(task, NA_OPTION_LIMIT);
       self->cell++) {
    if (self->reached_by[self->cell] == self->asked - 1 &&
        self->passed++ >= option(task, NA_OPTION_OFFSET))
      push_square(task, &task->squares, square_of_cell(board, self->cell));
    PAUSE(3);
  }
  END;
}
