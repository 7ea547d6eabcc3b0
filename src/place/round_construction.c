/* Known maximum arrangements, and known bounds, on the empty cylinder and torus. */
#include "base/numbers.h"
#include "place/placing.h"

static const char METHOD[] = "construction";

/* Each piece stands two columns right of the one above. If 2 and 3 are prime to the width, the
 * columns and both kinds of diagonal are then each met once (Pólya, 1918). */
static Square nth_by_twos(const Placing *placing, int64_t i) {
  return square_at(i + 1, 2 * i % placing->problem->board.cols + 1);
}

/* A cylinder as tall as it is wide has the torus's diagonals. Adding up the queens' lines, and
 * their squares, modulo n shows that n do not fit unless n is prime to 6 (Pólya), and that n - 1 do
 * not if 3 or 4 divides it (Monsky, 1989). The search is left to reach the bound. */
static void place_queens(Placing *placing, Board board) {
  bool is_square = board.rows == board.cols;
  int32_t n = board.cols;
  if (gcd(n, 6) == 1 && (is_square || !joins_rows(board))) {
    adopt_layout(placing, METHOD, MIN(board.rows, n), nth_by_twos);
    bound_by_free_lines(placing, board.rows, n);
  } else if (is_square && (n % 3 == 0 || n % 4 == 0)) {
    tighten_bound(placing, METHOD, n - 2, NA_PROOF_FORMULA);
    prove_by_formula(placing, SAY(MONSKY, n - 2));
  } else if (is_square) {
    tighten_bound(placing, METHOD, n - 1, NA_PROOF_FORMULA);
    prove_by_formula(placing, SAY(POLYA, n - 1));
  }
}

/* The even columns and then the odd ones, from 0. On an even side the last two change places, so
 * that the last is not beside the first. */
static Square nth_pook(const Placing *placing, int64_t i) {
  int64_t n = placing->added;
  int64_t turn = n % 2 == 0 && i >= n - 2 ? 2 * n - 3 - i : i;
  return square_at(i + 1, 2 * turn < n ? 2 * turn + 1 : 2 * (turn - (n + 1) / 2) + 2);
}

static void place_pooks(Placing *placing, Board board) {
  adopt_layout(placing, METHOD, MIN(board.rows, board.cols), nth_pook);
  bound_by_free_lines(placing, board.rows, board.cols);
}

static Square nth_king_in_grid(const Placing *placing, int64_t i) {
  int64_t across = placing->problem->board.cols / 2;
  return square_at(i / across * 2 + 1, i % across * 2 + 1);
}

/* On a torus of odd sides m <= n, k = n (m / 2) / 2 kings stand evenly along a line that goes once
 * round the long way and n / 2 times round the short. Kings that are close the long way are fewer
 * than m / 2 apart on the line, which puts them from 2 to m - 2 apart the short way. */
static void wind_kings(Placing *placing, Board board) {
  int64_t m = MIN(board.rows, board.cols);
  int64_t n = MAX(board.rows, board.cols);
  int64_t count = n * (m / 2) / 2;
  if (!offer(placing, METHOD, count, false)) return;
  for (int64_t i = 0; i < count; i++) {
    int64_t short_way = i * (n / 2) * m / count % m + 1;
    int64_t long_way = i * n / count + 1;
    add_square(placing,
               board.rows == m ? square_at(short_way, long_way) : square_at(long_way, short_way));
  }
  placing->bound = count;
  prove_by_formula(placing, SAY(NEIGHBOURING_LINES, board.rows == m, m / 2, n, m / 2 * n, count));
}

static void place_kings(Placing *placing, Board board) {
  if (joins_rows(board) && board.rows % 2 && board.cols % 2) {
    wind_kings(placing, board);
    return;
  }
  int32_t down = joins_rows(board) ? board.rows / 2 : (board.rows + 1) / 2;
  int32_t across = board.cols / 2;
  bool by_columns = joins_rows(board) && board.rows % 2;
  adopt_layout(placing, METHOD, (int64_t)down * across, nth_king_in_grid);
  prove_by_formula(placing,
                   SAY(RINGS, by_columns ? across : down, by_columns, by_columns ? down : across));
}

bool construct_round(Placing *placing) {
  const Shape *shape = &placing->problem->shape;
  Board board = shape->board;
  int32_t short_side = MIN(board.rows, board.cols);
  if (!joins_cols(board) || short_side < 2) return true;
  if (shape_is(shape, "K")) place_kings(placing, board);
  else if (shape_is(shape, "Q")) place_queens(placing, board);
  else if (shape_is(shape, "RF") && short_side >= 5) place_pooks(placing, board);
  return !failed(context_of(placing));
}
