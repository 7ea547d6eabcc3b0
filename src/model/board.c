#include "model/board.h"

#include "base/numbers.h"

int32_t stride_of(Move move) { return (int32_t)gcd(move.dr, move.dc); }

Move direction_of(Move move) {
  int32_t stride = stride_of(move);
  return (Move){move.dr / stride, move.dc / stride, MAX_SIDE};
}

static int32_t steps_along(int32_t side, int32_t from, int32_t step) {
  if (!step) return MAX_SIDE;
  int32_t room = step > 0 ? side - from : from - 1;
  return ABS(step) == 1 ? room : room / ABS(step);
}

int32_t steps_from(Board board, Square from, Move move) {
  int32_t down = steps_along(board.rows, row_of(from), move.dr);
  int32_t across = steps_along(board.cols, col_of(from), move.dc);
  return MIN(move.range, MIN(down, across));
}

int32_t most_steps(Board board, Move move) {
  return steps_from(board, square_at(1, 1), (Move){ABS(move.dr), ABS(move.dc), move.range});
}

int32_t steps_between(Square from, Square to, Move move) {
  int32_t down = row_of(to) - row_of(from);
  int32_t across = col_of(to) - col_of(from);
  if ((int64_t)down * move.dc != (int64_t)across * move.dr) return 0;
  int32_t distance = move.dr ? down : across;
  int32_t step = move.dr ? move.dr : move.dc;
  return distance % step ? 0 : MAX(0, distance / step);
}

uint64_t line_key(Board board, Move step, Square square) {
  step.range = MAX_SIDE;
  int32_t position = steps_from(board, square, reversed(step));
  Square origin = stepped(square, step, -position);
  int64_t row = row_of(origin) - 1;
  int64_t col = col_of(origin) - 1;
  /* A line starts in the top dr rows, or below them in the |dc| columns at one side. */
  int64_t line = row < step.dr ? row * board.cols + col
                               : (int64_t)step.dr * board.cols + (row - step.dr) * ABS(step.dc) +
                                     (step.dc > 0 ? col : board.cols - 1 - col);
  return (uint64_t)line * ((uint64_t)most_steps(board, step) + 2) + (uint64_t)position;
}
