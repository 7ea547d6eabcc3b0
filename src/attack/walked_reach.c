/* What one piece attacks from one square, by walking its rays over the grid. */
#include "attack/attacker.h"
#include "attack/grid.h"

typedef struct {
  Grid *grid;
  const Piece *piece;
  int32_t *reached_by; /* for each cell, the last of the asked pieces that attacks it */
  int32_t asked, move, count, cell;
  Move rays[MAX_MOVES]; /* each with the steps that it took as its range */
  int32_t attacked[MAX_MOVES];
  int64_t rank;
} WalkedReach;

/* Returns the work done. */
static int32_t walk(WalkedReach *self, const Task *task) {
  Move move = self->piece->moves[self->move];
  Ray ray = ray_from(task->problem->board, attacker_square(task), move);
  int32_t attacked = 0;
  for (move.range = 0; ray_reaches(&ray, self->grid); move.range++) {
    if (self->grid->content[ray.cell] == NA_HOLE) continue;
    attacked++;
    self->count += self->reached_by[ray.cell] != self->asked;
    self->reached_by[ray.cell] = self->asked;
  }
  self->rays[self->move] = move;
  self->attacked[self->move] = attacked;
  return 20 + 4 * move.range;
}

bool walked_attacks_task(Task *task) {
  FRAME(WalkedReach, task);
  Board board = task->problem->board;
  BEGIN;
  self->grid = NEW(self, Grid, 1);
  AWAIT(lay_grid(self->grid, task->problem));
  self->reached_by = new_unset(self, area_of(board));
  output_list(task, NA_RECORD_TOTALS);
  for (; self->asked < attacker_count(task); self->asked++) {
    self->piece = attacker_piece(task, self->asked);
    self->count = 0;
    RETURN_IF_FAILED;
    for (self->move = 0; self->move < self->piece->count; self->move++) PAUSE(walk(self, task));
    output_total(task, self->count);
  }
  for (int32_t i = 0; i < self->move; i++) output_ray(task, self->rays[i], self->attacked[i]);
  output_list(task, NA_RECORD_SQUARES);
  for (self->rank = -option(task, NA_OPTION_OFFSET);
       self->cell < area_of(board) && self->rank < option(task, NA_OPTION_LIMIT); self->cell++) {
    bool is_attacked = self->reached_by[self->cell] == self->asked - 1;
    if (is_attacked && self->rank >= 0) output_square(task, square_of_cell(board, self->cell));
    self->rank += is_attacked;
    PAUSE(3);
  }
  END;
}
