/* The fewest rooks, bishops and kings that cover an empty board, each square computed on demand. */
#include "model/piece.h"
#include "place/placing.h"

static int64_t thirds(int64_t side) { return (side + 2) / 3; }

static bool moves_as(const Problem *problem, const char *betza) {
  Piece piece;
  betza_read(NULL, betza, &piece);
  return same_piece(&piece, problem->piece);
}

/* On the diagonal; or, to guard each other, along a short edge. */
static Square nth_rook(const Placing *placing, int64_t i) {
  Board board = placing->problem->board;
  if (placing->problem->goal != NA_GOAL_COVER_TOTAL) return square_at(i + 1, i + 1);
  return board.rows < board.cols ? square_at(i + 1, 1) : square_at(1, i + 1);
}

/* Down a middle column. */
static Square nth_bishop(const Placing *placing, int64_t i) {
  return square_at(i + 1, (placing->added + 1) / 2);
}

/* In the middle of each 3 by 3 block, or as near as the board allows. */
static Square nth_king(const Placing *placing, int64_t i) {
  Board board = placing->problem->board;
  int64_t across = thirds(board.cols);
  return square_at(MIN(board.rows, i / across * 3 + 2), MIN(board.cols, i % across * 3 + 2));
}

/* The first corner of each block. */
static Square nth_king_witness(const Placing *placing, int64_t group, int64_t i) {
  int64_t across = thirds(placing->problem->board.cols);
  (void)group;
  return square_at(i / across * 3 + 1, i % across * 3 + 1);
}

static void place_kings(Placing *placing, Board board) {
  int64_t count = thirds(board.rows) * thirds(board.cols);
  adopt_layout(placing, "construction", count, nth_king);
  prove_by_formula(placing, SAY(EVERY_THIRD, count));
  if (count > MAX_LIST) return;
  placing->proof.kind = NA_PROOF_WITNESSES;
  placing->proof.layout = nth_king_witness;
}

bool construct_cover(Placing *placing) {
  const Problem *problem = placing->problem;
  Board board = problem->board;
  int32_t side = MIN(board.rows, board.cols);
  bool is_total = problem->goal == NA_GOAL_COVER_TOTAL;
  if (placing->sense != COVERING) return true;
  if (moves_as(problem, "R") && side > is_total) {
    adopt_layout(placing, "construction", side, nth_rook);
    prove_by_formula(placing, SAY(ROOK_COVER, side));
  }
  if (is_total || joins_cols(board)) return true;
  if (moves_as(problem, "K")) place_kings(placing, board);
  if (moves_as(problem, "B") && board.rows == board.cols) {
    adopt_layout(placing, "construction", side, nth_bishop);
    prove_by_formula(placing, SAY(BISHOP_COVER, side));
  }
  return !failed(context_of(placing));
}
