/* Rook polynomials of Ferrers boards, whose rows each include the shorter ones. Each colour of a
 * square board is one for bishops. Taking the rows from the shortest, the k-th piece in a row of
 * length L has L - (k - 1) squares to choose from. */
#include "count/rook_board.h"

/* How many rows have each length or more. */
static int32_t *new_at_least(const void *owner, Span lengths, int32_t cols) {
  int32_t *at_least = NEW(owner, int32_t, cols + 2);
  if (!at_least) return NULL;
  FOR_EACH (length, lengths) at_least[length]++;
  for (int32_t length = cols; length >= 0; length--) at_least[length] += at_least[length + 1];
  return at_least;
}

/* The rows are nested exactly when every column lies in all the rows as long as any it lies in. */
bool is_ferrers(const RookBoard *board) {
  const int32_t *at_least =
      new_at_least(board, (Span){board->length[0], board->lines[0]}, board->lines[1]);
  bool holds = at_least;
  for (int32_t i = 0; holds && i < board->line_of[0].length; i++)
    holds = board->length[1][board->line_of[1].at[i]] >=
            at_least[board->length[0][board->line_of[0].at[i]]];
  return holds;
}

typedef struct {
  int32_t *at_least;
  int32_t row, length, k;
} Stepping;

bool count_ferrers(const void *owner, Span lengths, int32_t cols, int32_t fewest, Tally *tally) {
  FRAME(Stepping, owner);
  int32_t rows = lengths.length;
  BEGIN;
  self->at_least = new_at_least(self, lengths, cols);
  RETURN_IF_FAILED;
  natural_set(tally->ways, tally->ways, 1);
  for (self->row = 1; self->row <= rows; self->row++) {
    while (rows - self->at_least[self->length + 1] < self->row) self->length++;
    for (self->k = MIN(tally->most, MIN(self->row, self->length));
         self->k >= MAX(1, fewest - (rows - self->row)); self->k--) {
      natural_add(tally->ways, &tally->ways[self->k], &tally->ways[self->k - 1],
                  (uint32_t)(self->length - self->k + 1));
      PAUSE(10);
    }
  }
  END;
}

typedef struct {
  const RookBoard *board;
  Tally tally;
} Ferrers;

bool count_ferrers_board(Component *component) {
  FRAME(Ferrers, component);
  BEGIN;
  if (uses(ctx, NA_SHORTCUT_FERRERS)) self->board = rook_board_of(self, component);
  if (!self->board || !is_ferrers(self->board)) FINISH;
  self->tally = new_tally(self, 0, component->tally.most);
  AWAIT(count_ferrers(self, (Span){self->board->length[0], self->board->lines[0]},
                      self->board->lines[1], component->tally.fewest, &self->tally));
  add_tally(&component->tally, &self->tally, 1);
  component->method = "ferrers";
  END;
}
