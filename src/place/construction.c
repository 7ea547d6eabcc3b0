#include "place/construction.h"

static int32_t short_side(Board board) { return MIN(board.rows, board.cols); }
static int32_t long_side(Board board) { return MAX(board.rows, board.cols); }
static int64_t half_up(int64_t n) { return (n + 1) / 2; }

/* Queens, and so every piece between the rook and the queen. From 4 up this is the explicit
 * solution of Hoffman, Loessi and Moore (1969); an odd side adds a corner to the even one below. */

static bool is_queenlike(const Shape *shape) {
  return shape_includes(shape, "RF") && shape_within(shape, "Q");
}

static int64_t count_queens(Board board) {
  return short_side(board) - (board.rows == board.cols && (board.rows == 2 || board.rows == 3));
}

static Square nth_queen(const Placing *placing, int64_t i) {
  Board board = placing->problem->board;
  int64_t n = placing->added;
  bool tall = board.rows > board.cols;
  if (n <= 2) return tall ? square_at(1 + 2 * i, 1 + i) : square_at(1 + i, 1 + 2 * i);
  /* Three of the four queens on 4 by 4. */
  if (n == 3)
    return tall ? square_at(1 + i + i / 2, (2 + i) % 3 + 1) : square_at(1 + i, (2 + 2 * i) % 5);
  if (n % 2 && i == n - 1) return square_at(n, n);
  n -= n % 2;
  if (n % 6 != 2) return square_at(i + 1, i < n / 2 ? 2 * i + 2 : 2 * i - n + 1);
  int64_t col = (2 * MIN(i, n - 1 - i) + n / 2 - 1) % n;
  return square_at(i + 1, i < n / 2 ? col + 1 : n - col);
}

static void prove_queens(Placing *placing, Board board) {
  Message reason =
      board.rows <= board.cols ? SAY(EACH_ROW, board.rows) : SAY(EACH_COLUMN, board.cols);
  if (board.rows == 2 && board.cols == 2) reason = SAY(TWO_BY_TWO);
  if (board.rows == 3 && board.cols == 3) reason = SAY(THREE_BY_THREE);
  prove_by_formula(placing, reason);
}

/* Kings: one in each 2 by 2 block. */

static bool is_king(const Shape *shape) { return shape_is(shape, "K"); }
static int64_t count_kings(Board board) { return half_up(board.rows) * half_up(board.cols); }

static Square nth_king(const Placing *placing, int64_t i) {
  int64_t across = half_up(placing->problem->board.cols);
  return square_at(i / across * 2 + 1, i % across * 2 + 1);
}

static void prove_kings(Placing *placing, Board board) {
  prove_by_formula(placing, SAY(BLOCKS, count_kings(board)));
}

/* Knights: one colour, but everything on a single line, and every other 2 by 2 block on two. */

static bool is_knight(const Shape *shape) { return shape_is(shape, "N"); }
static int64_t in_even_blocks(int64_t side) { return side / 4 * 2 + MIN(side % 4, 2); }

static int64_t count_knights(Board board) {
  if (short_side(board) == 1) return area_of(board);
  return short_side(board) == 2 ? 2 * in_even_blocks(long_side(board)) : half_up(area_of(board));
}

static Square nth_knight(const Placing *placing, int64_t i) {
  Board board = placing->problem->board;
  if (short_side(board) == 1) return square_at(i / board.cols + 1, i % board.cols + 1);
  if (board.cols == 2) return square_at(i / 4 * 4 + i / 2 % 2 + 1, i % 2 + 1);
  if (board.rows == 2) {
    int64_t along = i % in_even_blocks(board.cols);
    return square_at(i / in_even_blocks(board.cols) + 1, along / 2 * 4 + along % 2 + 1);
  }
  /* Two rows hold `cols` knights. */
  int64_t along = i % board.cols;
  bool lower = along >= half_up(board.cols);
  return square_at(i / board.cols * 2 + 1 + lower,
                   lower ? 2 * (along - half_up(board.cols)) + 2 : 2 * along + 1);
}

static void prove_knights(Placing *placing, Board board) {
  int64_t pairs = area_of(board) - count_knights(board);
  prove_by_formula(placing, SAY(PAIRS, pairs, count_knights(board) - pairs));
}

/* Bishops: both short edges, and what is left of the middle line. With no single middle line, they
 * stand two abreast on every other square of the middle two. */

static bool is_bishop(const Shape *shape) { return shape_is(shape, "B"); }

static int64_t count_bishops(Board board) {
  bool one_less =
      board.rows == board.cols ? board.rows > 1 : board.rows % 2 == 0 && board.cols % 2 == 0;
  return (int64_t)board.rows + board.cols - 1 - one_less;
}

static Square nth_bishop(const Placing *placing, int64_t i) {
  Board board = placing->problem->board;
  int64_t edge = short_side(board);
  int64_t middle = half_up(edge);
  int64_t abreast = 2 - edge % 2;
  int64_t between = placing->added - 2 * edge; /* bishops off the two edges */
  if (board.rows >= board.cols) {
    if (i < edge) return square_at(1, i + 1);
    i -= edge;
    if (board.rows == board.cols) return square_at(edge, i + 2);
    if (i >= between) return square_at(board.rows, i - between + 1);
    return square_at(middle + abreast + i / abreast * abreast, middle + i % abreast);
  }
  int64_t in_middle_row = between / abreast + 2;
  int64_t rest = i - 2 * (middle - 1);
  if (rest >= 0 && rest < abreast * in_middle_row) {
    int64_t along = rest % in_middle_row;
    int64_t col = along == in_middle_row - 1 ? board.cols : middle + along * abreast;
    return square_at(middle + rest / in_middle_row, along ? col : 1);
  }
  if (rest >= 0) i -= between;
  return square_at(i / 2 + 1, i % 2 ? board.cols : 1);
}

static void prove_bishops(Placing *placing, Board board) {
  prove_by_formula(placing, SAY(DIAGONALS, count_bishops(board)));
}

static const Construction CONSTRUCTIONS[] = {
    {is_queenlike, count_queens, nth_queen, prove_queens, false},
    {is_king, count_kings, nth_king, prove_kings, true},
    {is_knight, count_knights, nth_knight, prove_knights, false},
    {is_bishop, count_bishops, nth_bishop, prove_bishops, false},
};

const Construction *construction_for(const Shape *shape) {
  for (int32_t i = 0; i < LENGTH(CONSTRUCTIONS); i++)
    if (CONSTRUCTIONS[i].applies(shape)) return &CONSTRUCTIONS[i];
  return NULL;
}

bool construct_flat(Placing *placing) {
  const Problem *problem = placing->problem;
  const Construction *construction = construction_for(&problem->shape);
  if (!construction) return true;
  adopt_layout(placing, "construction", construction->count(problem->board), construction->layout);
  placing->is_first = construction->is_first;
  construction->prove(placing, problem->board);
  return !failed(context_of(placing));
}
