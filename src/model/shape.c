#include "model/shape.h"

#include "model/piece.h"

enum { ROW, COLUMN, OTHER_LINE, SHORT_MOVE };

static int rank_of(Board board, Move move) {
  int32_t to_edge = most_steps(board, (Move){move.dr, move.dc, MAX_SIDE});
  if (move.range == 1 || move.range < to_edge) return SHORT_MOVE;
  if (same_step(move, (Move){0, 1, 0})) return ROW;
  return same_step(move, (Move){1, 0, 0}) ? COLUMN : OTHER_LINE;
}

void shape_of(Shape *shape, const Piece *piece, Board board) {
  shape->board = board;
  shape->piece.count = 0;
  for (int rank = ROW; rank <= SHORT_MOVE; rank++) {
    if (rank == SHORT_MOVE) shape->lines = shape->piece.count;
    for (int32_t i = 0; i < piece->count; i++) {
      /* Turning a step round can undo its being the one chosen of two as short. */
      Move move = shortest_way(board, onward(shortest_way(board, piece->moves[i])));
      if (rank_of(board, move) != rank) continue;
      move.range = most_steps(board, move);
      if (move.range) piece_add(&shape->piece, move);
    }
  }
}

void drop_redundant_moves(Shape *shape) {
  Piece *piece = &shape->piece;
  for (int32_t i = piece->count - 1; i >= 0; i--) {
    if (!is_redundant(piece, &piece->moves[i])) continue;
    shape->lines -= i < shape->lines;
    piece->count--;
    for (int32_t later = i; later < piece->count; later++)
      piece->moves[later] = piece->moves[later + 1];
  }
}

static void known_shape(Shape *shape, const char *betza, Board board) {
  Piece piece;
  betza_read(NULL, betza, &piece);
  shape_of(shape, &piece, board);
}

bool shape_includes(const Shape *shape, const char *betza) {
  Shape other;
  known_shape(&other, betza, shape->board);
  return piece_includes(&shape->piece, &other.piece);
}

bool shape_within(const Shape *shape, const char *betza) {
  Shape other;
  known_shape(&other, betza, shape->board);
  return piece_includes(&other.piece, &shape->piece);
}

bool shape_is(const Shape *shape, const char *betza) {
  return shape_includes(shape, betza) && shape_within(shape, betza);
}
