/* The attack count on every square. An unlimited ray from a square is its first step plus the ray
 * from there, so one sweep a move serves the whole board. A move with a capped range, or one that
 * shares its direction with another, is walked from each square instead. So is every move where
 * edges are joined; but if such a board is empty, squares that a shift makes alike share one walk.
 */
#include "attack/grid.h"
#include "model/task.h"

typedef struct {
  Board board;
  const Piece *piece;
  Grid *grid;
  int32_t *counts;
  int32_t *scratch; /* a sweep's ray lengths */
  Piece walked;     /* the moves that cannot be swept */
  int32_t move, done;
} Map;

static bool can_sweep(const Map *self, Move move) {
  if (joins_cols(self->board) ||
      move.range < most_steps(self->board, (Move){move.dr, move.dc, MAX_SIDE}))
    return false;
  for (int32_t i = 0; i < self->piece->count; i++) {
    Move other = self->piece->moves[i];
    if (!same_step(other, move) && same_step(direction_of(other), direction_of(move))) return false;
  }
  return true;
}

static void sweep(Map *self, int32_t cell, Move move) {
  Ray ray = ray_from(self->board, square_of_cell(self->board, cell), move);
  int32_t length = 0;
  if (ray_advances(&ray)) {
    int32_t to = ray.cell;
    int8_t content = self->grid->content[to];
    length = (content >= EMPTY) + (content == EMPTY || content == NA_HOLE ? self->scratch[to] : 0);
  }
  self->scratch[cell] = length;
  self->counts[cell] += length;
}

static bool is_like_the_last(const Problem *problem, int32_t cell) {
  Board board = problem->board;
  return joins_cols(board) && !problem->marks.length &&
         (joins_rows(board) ? cell : cell % board.cols);
}

static void finish_cell(Map *self, const Problem *problem, int32_t cell) {
  if (self->grid->content[cell] < 0) self->counts[cell] = -1;
  else if (is_like_the_last(problem, cell)) self->counts[cell] = self->counts[cell - 1];
  else if (self->walked.count)
    self->counts[cell] +=
        cells_reached(self->grid, &self->walked, square_of_cell(self->board, cell), false).length;
}

bool map_task(Task *task) {
  FRAME(Map, task);
  const Problem *problem = task->problem;
  int32_t area = (int32_t)MIN(area_of(problem->board), MAX_VISITED);
  BEGIN;
  if (!require_piece(problem) || !require_visitable(problem)) return false;
  self->board = problem->board;
  self->piece = problem->piece;
  self->grid = NEW(self, Grid, 1);
  self->scratch = NEW(self, int32_t, area);
  self->counts = NEW(self, int32_t, area);
  AWAIT(lay_grid(self->grid, problem));
  for (; self->move < self->piece->count; self->move++) {
    if (!can_sweep(self, self->piece->moves[self->move])) {
      piece_add(&self->walked, self->piece->moves[self->move]);
      continue;
    }
    for (self->done = 0; self->done < area; self->done++) {
      Move move = self->piece->moves[self->move];
      sweep(self, is_onward(move) ? area - 1 - self->done : self->done, move);
      PAUSE(12);
    }
  }
  for (self->done = 0; self->done < area; self->done++) {
    finish_cell(self, problem, self->done);
    PAUSE(3);
  }
  output_list(task, NA_RECORD_CELL_COUNTS);
  output_items(task, self->counts, (size_t)area * sizeof *self->counts);
  END;
}
