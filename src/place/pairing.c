/* Rooks among rooks: the i-th free row takes the i-th free column, which is also the first maximum
 * arrangement. Each free row holds at most one rook, and so does each free column. Costs a sort of
 * the K given, then log K a square. */
#include "place/pairing.h"

int32_t nth_free_line(const Entries *taken, int64_t n) {
  int32_t low = 0;
  for (int32_t high = taken->length; low < high;) {
    int32_t middle = low + (high - low) / 2;
    int64_t free_before = (int64_t)taken->at[middle].key - 1 - middle;
    if (free_before <= n) low = middle + 1;
    else high = middle;
  }
  return (int32_t)(n + 1 + low);
}

bool find_taken_lines(TakenLines *self, const Problem *problem) {
  BEGIN;
  for (; self->rows.length < problem->given;) {
    Square square = problem->marks.at[self->rows.length].key;
    push_entry(self, &self->rows, (uint64_t)row_of(square), 0);
    push_entry(self, &self->cols, (uint64_t)col_of(square), 0);
    PAUSE(8);
  }
  AWAIT(sort_entries(self, &self->sort, &self->cols));
  END;
}

static Square paired(const Placing *placing, int64_t index) {
  const TakenLines *taken = placing->layout_data;
  return square_at(nth_free_line(&taken->rows, index), nth_free_line(&taken->cols, index));
}

typedef struct {
  int resume;
  TakenLines *taken;
} Pairing;

static bool pair_lines(Pairing *self, Placing *placing) {
  const Problem *problem = placing->problem;
  Board board = problem->board;
  BEGIN;
  if (!is_plain_rooks(problem)) FINISH;
  placing->layout_data = self->taken = NEW(placing, TakenLines, 1);
  AWAIT(find_taken_lines(self->taken, problem));
  adopt_layout(placing, "pairing", MIN(board.rows, board.cols) - problem->given, paired);
  placing->is_first = true;
  bound_by_free_lines(placing, board.rows - problem->given, board.cols - problem->given);
  END;
}

DEFINE_ROUTINE(PAIRING, Pairing, pair_lines);
