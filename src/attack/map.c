/* The attack count on every square. An unlimited ray from a square is its first step plus the ray
 * from there, so one sweep a move serves the whole board. A move with a capped range, or one that
 * shares its direction with another, is walked from each square instead. */
#include <string.h>

#include "model/task.h"

enum { EMPTY = 0, PIECE = 1 };

typedef struct {
  int resume;
  Board board;
  const Piece *piece;
  int8_t *content; /* EMPTY, PIECE, NA_HOLE or NA_WALL */
  int32_t *counts;
  int32_t *scratch; /* a sweep's ray lengths, or for walks the last cell that reached here */
  bool swept[MAX_MOVES];
  int32_t move, done;
} Map;

static bool can_sweep(const Map *self, Move move) {
  if (move.range < most_steps(self->board, (Move){move.dr, move.dc, MAX_SIDE})) return false;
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
    int8_t content = self->content[to];
    length = (content >= EMPTY) + (content == EMPTY || content == NA_HOLE ? self->scratch[to] : 0);
  }
  self->scratch[cell] = length;
  self->counts[cell] += length;
}

/* Returns the work done. */
static int32_t walk(Map *self, int32_t cell) {
  int32_t work = self->piece->count + 1;
  Square from = square_of_cell(self->board, cell);
  for (int32_t i = 0; i < self->piece->count; i++) {
    if (self->swept[i]) continue;
    Ray ray = ray_from(self->board, from, self->piece->moves[i]);
    for (; ray_advances(&ray); work += 3) {
      int32_t to = ray.cell;
      if (self->content[to] == NA_WALL) break;
      self->counts[cell] += self->content[to] != NA_HOLE && self->scratch[to] != cell;
      self->scratch[to] = cell;
      if (self->content[to] == PIECE) break;
    }
  }
  return work;
}

static bool map_step(Map *self, Task *task) {
  const Problem *problem = task->problem;
  int32_t area = (int32_t)MIN(area_of(problem->board), MAX_VISITED);
  BEGIN;
  if (!require_piece(problem) || !require_visitable(problem)) return false;
  self->board = problem->board;
  self->piece = problem->piece;
  self->content = NEW(self, int8_t, area);
  self->scratch = NEW(self, int32_t, area);
  self->counts = NEW(task, int32_t, area);
  RETURN_IF_FAILED;
  for (self->done = 0; self->done < problem->marks.length; self->done++) {
    Entry mark = problem->marks.at[self->done];
    self->content[cell_of(self->board, mark.key)] = (int8_t)(mark.value >= 0 ? PIECE : mark.value);
    PAUSE(3);
  }
  for (; self->move < self->piece->count; self->move++) {
    self->swept[self->move] = can_sweep(self, self->piece->moves[self->move]);
    for (self->done = 0; self->swept[self->move] && self->done < area; self->done++) {
      Move move = self->piece->moves[self->move];
      sweep(self, is_onward(move) ? area - 1 - self->done : self->done, move);
      PAUSE(12);
    }
  }
  memset(self->scratch, 0xFF, (size_t)area * sizeof *self->scratch);
  for (self->done = 0; self->done < area; self->done++) {
    if (self->content[self->done] < 0) self->counts[self->done] = -1;
    PAUSE(self->content[self->done] < 0 ? 1 : walk(self, self->done));
  }
  task->numbers = (Ints){self->counts, area, area};
  END;
}

DEFINE_ROUTINE(MAP_TASK, Map, map_step);
