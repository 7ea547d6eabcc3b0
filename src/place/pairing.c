/* Rooks among rooks: the i-th free row takes the i-th free column, which is also the first maximum
 * arrangement. Each free row holds at most one rook, and so does each free column. Costs a sort of
 * the K given, then log K a square. */
#include "place/pairing.h"

/* The n-th line, from 0, that is not taken. */
static int32_t nth_free_line(const Entries *taken, int64_t n) {
  int32_t low = 0;
  for (int32_t high = taken->length; low < high;) {
    int32_t middle = low + (high - low) / 2;
    int64_t free_before = (int64_t)taken->at[middle].key - 1 - middle;
    if (free_before <= n) low = middle + 1;
    else high = middle;
  }
  return (int32_t)(n + 1 + low);
}

bool find_taken_lines(TakenLines *taken, const Problem *problem) {
  FRAME(Loop, taken);
  BEGIN;
  ASSERT(problem->marks.length == problem->given);
  while (taken->rows.length < problem->given) {
    Square square = problem->marks.at[taken->rows.length].key;
    push_entry(taken, &taken->rows, (uint64_t)row_of(square), 0);
    push_entry(taken, &taken->cols, (uint64_t)col_of(square), 0);
    PAUSE(8);
  }
  AWAIT(sort_entries(taken, &taken->cols));
  END;
}

static Square where_lines_meet(const Placing *placing, int64_t row, int64_t col) {
  return square_at(nth_free_line(&placing->taken->rows, row),
                   nth_free_line(&placing->taken->cols, col));
}

static Square paired(const Placing *placing, int64_t index) {
  return where_lines_meet(placing, index, index);
}

/* The groups are the free rows, or the free columns if those are fewer. */
static Square on_free_line(const Placing *placing, int64_t line, int64_t along) {
  Board board = placing->problem->board;
  return board.rows <= board.cols ? where_lines_meet(placing, line, along)
                                  : where_lines_meet(placing, along, line);
}

bool pair_lines(Placing *placing) {
  FRAME(Loop, placing);
  const Problem *problem = placing->problem;
  Board board = problem->board;
  BEGIN;
  if (!are_all_rooks(problem)) FINISH;
  placing->taken = NEW(placing, TakenLines, 1);
  AWAIT(find_taken_lines(placing->taken, problem));
  adopt_layout(placing, "pairing", MIN(board.rows, board.cols) - problem->given, paired);
  placing->is_first = true;
  bound_by_free_lines(placing, board.rows - problem->given, board.cols - problem->given);
  int64_t line_length = MAX(board.rows, board.cols) - problem->given;
  if (placing->added <= MAX_LIST / MAX(1, line_length))
    prove_by_layout(placing, on_free_line, line_length);
  END;
}
