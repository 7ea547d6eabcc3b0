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

static int32_t modulo(int32_t step, int32_t side) { return (step % side + side) % side; }

static int32_t shortest_along(int32_t side, int32_t step) {
  step = modulo(step, side);
  return 2 * step > side ? step - side : step;
}

Move shortest_way(Board board, Move move) {
  if (joins_rows(board)) move.dr = shortest_along(board.rows, move.dr);
  if (joins_cols(board)) move.dc = shortest_along(board.cols, move.dc);
  return move;
}

/* A step's period: how many of it lead back to the start. */
static int32_t period_along(int32_t side, int32_t step) { return side / (int32_t)gcd(side, step); }

static int32_t steps_round(Board board, Square from, Move move) {
  if (move.dr && !joins_rows(board)) return steps_along(board.rows, row_of(from), move.dr);
  return (int32_t)lcm(period_along(board.rows, move.dr), period_along(board.cols, move.dc)) - 1;
}

int32_t steps_from(Board board, Square from, Move move) {
  if (joins_cols(board)) return MIN(move.range, steps_round(board, from, move));
  int32_t down = steps_along(board.rows, row_of(from), move.dr);
  int32_t across = steps_along(board.cols, col_of(from), move.dc);
  return MIN(move.range, MIN(down, across));
}

Ray ray_coming_round(Board board, Square from, Move move) {
  int32_t steps = steps_from(board, from, move);
  int32_t dr = joins_rows(board) ? modulo(move.dr, board.rows) : move.dr;
  int32_t dc = modulo(move.dc, board.cols);
  return (Ray){.cell = cell_of(board, from),
               .steps_left = steps,
               .stride = steps ? dr * board.cols + dc : 0,
               .col = col_of(from) - 1,
               .dc = dc,
               .cols = board.cols,
               .area = (int32_t)area_of(board)};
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
  ASSERT(!joins_cols(board));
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
