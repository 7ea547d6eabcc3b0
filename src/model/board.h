/* Squares, steps and the rectangle they live on, whose edges may be joined. All geometry is here.
 */
#pragma once

#include "base/context.h"

enum {
  MAX_SIDE = 1000000000,
  MAX_LIST = 1000000,   /* entries in a list, in or out */
  MAX_VISITED = 1000000 /* squares, for a method that visits each */
};

/* The row in the high half and the column in the low, so numeric order is lexicographic order. */
typedef uint64_t Square;

typedef struct {
  int32_t rows, cols;
  NaSurface surface; /* any but the flat one has at most MAX_VISITED squares */
} Board;

/* Up to `range` equal steps. A leap has range 1. */
typedef struct {
  int32_t dr, dc, range;
} Move;

static inline Square square_at(int64_t row, int64_t col) {
  return (Square)(uint32_t)row << 32 | (uint32_t)col;
}
static inline int32_t row_of(Square square) { return (int32_t)(square >> 32); }
static inline int32_t col_of(Square square) { return (int32_t)square; }

static inline int64_t area_of(Board board) { return (int64_t)board.rows * board.cols; }

static inline bool joins_cols(Board board) { return board.surface != NA_SURFACE_FLAT; }
static inline bool joins_rows(Board board) { return board.surface == NA_SURFACE_TORUS; }

static inline bool on_board(Board board, int64_t row, int64_t col) {
  return row >= 1 && row <= board.rows && col >= 1 && col <= board.cols;
}

/* The square's index in row-major order, on a board of at most MAX_VISITED squares. */
static inline int32_t cell_of(Board board, Square square) {
  return (row_of(square) - 1) * board.cols + col_of(square) - 1;
}

static inline Square square_of_cell(Board board, int32_t cell) {
  return square_at(cell / board.cols + 1, cell % board.cols + 1);
}

static inline Square stepped(Square from, Move move, int64_t steps) {
  return square_at(row_of(from) + steps * move.dr, col_of(from) + steps * move.dc);
}

static inline Move reversed(Move move) { return (Move){-move.dr, -move.dc, move.range}; }
static inline bool same_step(Move a, Move b) { return a.dr == b.dr && a.dc == b.dc; }

static inline bool are_parallel(Move a, Move b) {
  return (int64_t)a.dr * b.dc == (int64_t)a.dc * b.dr;
}

/* Whether the move leads to later squares. */
static inline bool is_onward(Move move) { return move.dr > 0 || (move.dr == 0 && move.dc > 0); }
static inline Move onward(Move move) { return is_onward(move) ? move : reversed(move); }

/* The shortest step in the move's direction. */
Move direction_of(Move move);

/* How many of that shortest step make one of the move's. */
int32_t stride_of(Move move);

/* The shortest step that lands on the same squares. Only joined edges make that another one. */
Move shortest_way(Board board, Move move);

/* How many of the move's steps stay on the board, within its range and short of its own square. */
int32_t steps_from(Board board, Square from, Move move);

/* The same from the best square to start on. */
int32_t most_steps(Board board, Move move);

/* On a flat board: the k >= 1 for which k steps lead from one square to the other, whatever the
 * range, or 0. */
int32_t steps_between(Square from, Square to, Move move);

/* On a flat board: numbers the squares line by line along an onward step that fits the board: one
 * step adds 1, and the numbers of two lines never touch. */
uint64_t line_key(Board board, Move step, Square square);

/* The one way to walk a ray, cell by cell, on a board small enough to visit. */
typedef struct {
  int32_t cell, steps_left, stride;
  /* For coming round. The step goes right and, on a torus, down, so it passes only those edges. */
  int32_t col, dc, cols, area; /* cols is 0 on a flat board */
} Ray;

Ray ray_coming_round(Board board, Square from, Move move);

static inline Ray ray_from(Board board, Square from, Move move) {
  if (joins_cols(board)) return ray_coming_round(board, from, move);
  int32_t steps = steps_from(board, from, move);
  return (Ray){.cell = cell_of(board, from),
               .steps_left = steps,
               .stride = steps ? move.dr * board.cols + move.dc : 0};
}

/* Goes on to the next cell. False if the ray has ended: at an edge, its range or its own square. */
static inline bool ray_advances(Ray *ray) {
  if (!ray->steps_left) return false;
  ray->steps_left--;
  ray->cell += ray->stride;
  if (!ray->cols) return true;
  ray->col += ray->dc;
  if (ray->col >= ray->cols) {
    ray->col -= ray->cols;
    ray->cell -= ray->cols;
  }
  if (ray->cell >= ray->area) ray->cell -= ray->area;
  return true;
}
