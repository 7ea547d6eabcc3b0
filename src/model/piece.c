#include "model/piece.h"

bool piece_add(Piece *piece, Move move) {
  for (Move *known = piece->moves; known < piece->moves + piece->count; known++) {
    if (!same_step(*known, move)) continue;
    known->range = MAX(known->range, move.range);
    return true;
  }
  if (piece->count == MAX_MOVES) return false;
  piece->moves[piece->count++] = move;
  return true;
}

int32_t piece_range(const Piece *piece, Move step) {
  for (int32_t i = 0; i < piece->count; i++)
    if (same_step(piece->moves[i], step)) return piece->moves[i].range;
  return 0;
}

bool is_redundant(const Piece *piece, const Move *move) {
  for (const Move *other = piece->moves; other < piece->moves + piece->count; other++) {
    int32_t steps = other == move ? 0 : steps_between(0, square_at(move->dr, move->dc), *other);
    if (steps && (int64_t)steps * move->range <= other->range) return true;
  }
  return false;
}

bool piece_includes(const Piece *outer, const Piece *inner) {
  for (int32_t i = 0; i < inner->count; i++)
    if (piece_range(outer, inner->moves[i]) < inner->moves[i].range) return false;
  return true;
}
