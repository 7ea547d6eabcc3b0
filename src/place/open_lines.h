/* Where a piece that includes the rook may still stand, on a board of any area, in memory linear
 * in the side. Without a graph it errs toward forbidding: a given piece's long diagonal counts as
 * unblocked. */
#pragma once

#include "place/placing.h"

enum { LONGEST_OPEN_SIDE = 1000000, LONGEST_LISTED_DIAGONAL = 8 };

typedef struct {
  const Graph *graph;
  Board board;
  bool usable; /* false if the problem is beyond this method */
  Ints rows, cols;
  bool *closed_diagonals[2];
  Entries closed_squares;
} OpenLines;

bool find_open_lines(OpenLines *lines, const Placing *placing);

/* For a square on an open row and an open column. */
bool is_open(const OpenLines *lines, Square square);

static inline bool is_long_diagonal(Move move) {
  return ABS(move.dr) == ABS(move.dc) && move.range > LONGEST_LISTED_DIAGONAL;
}

/* 0 for falling diagonals and 1 for rising ones. */
static inline int slope_of(Move move) { return move.dr != move.dc; }

/* From 0 to rows + cols. */
static inline int32_t diagonal_of(Board board, Square square, int slope) {
  return row_of(square) + (slope ? col_of(square) : board.cols - col_of(square));
}
