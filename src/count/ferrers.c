/* Rook polynomials of Ferrers boards, whose rows each include the shorter ones. Each colour of a
 * square board is one for bishops. Taking the rows from the shortest, the k-th piece in a row of
 * length L has L - (k - 1) squares to choose from. */
#include "count/rook_board.h"

typedef struct {
  int resume;
  int32_t *at_least; /* how many rows have each length or more */
  Natural *ways;
  int32_t rows, row, length, k;
} Ferrers;

/* The rows are nested exactly when every column lies in all the rows as long as any it lies in. */
static bool is_ferrers(Ferrers *self, const RookBoard *board, int32_t squares) {
  self->rows = board->lines[0];
  self->at_least = NEW(self, int32_t, board->lines[1] + 2);
  if (!self->at_least) return false;
  for (int32_t row = 0; row < self->rows; row++) self->at_least[board->length[0][row]]++;
  for (int32_t length = board->lines[1]; length >= 0; length--)
    self->at_least[length] += self->at_least[length + 1];
  for (int32_t i = 0; i < squares; i++)
    if (board->length[1][board->line_of[1][i]] <
        self->at_least[board->length[0][board->line_of[0][i]]])
      return false;
  return true;
}

static bool count_ferrers(Ferrers *self, Component *component) {
  Tally *tally = &component->tally;
  BEGIN;
  const RookBoard *board = uses(ctx, NA_SHORTCUT_FERRERS) ? rook_board_of(self, component) : NULL;
  if (!board || !is_ferrers(self, board, component->members.length)) FINISH;
  self->ways = NEW(self, Natural, tally->most + 1);
  RETURN_IF_FAILED;
  natural_set(self, self->ways, 1);
  for (self->row = 1; self->row <= self->rows; self->row++) {
    while (self->rows - self->at_least[self->length + 1] < self->row) self->length++;
    for (self->k = MIN(tally->most, MIN(self->row, self->length));
         self->k >= MAX(1, tally->fewest - (self->rows - self->row)); self->k--) {
      natural_add(self, &self->ways[self->k], &self->ways[self->k - 1],
                  (uint32_t)(self->length - self->k + 1));
      PAUSE(10);
    }
    report_fraction(component, (double)self->row / self->rows);
  }
  for (int32_t k = tally->fewest; k <= tally->most; k++)
    natural_add(tally->ways, &tally->ways[k - tally->fewest], &self->ways[k], 1);
  component->method = "ferrers";
  END;
}

DEFINE_ROUTINE(FERRERS, Ferrers, count_ferrers);
