/* A piece is its attacking moves. */
#pragma once

#include "model/board.h"

enum { MAX_MOVES = 128 };

/* No two moves have the same step. Moves in one direction with different strides both stay,
 * because the longer stride can pass a wall. */
typedef struct {
  int32_t count;
  Move moves[MAX_MOVES];
} Piece;

/* Adds a move, or lengthens the one with its step. False if there is no room. */
bool piece_add(Piece *piece, Move move);

/* The piece's range with this step, or 0. */
int32_t piece_range(const Piece *piece, Move step);

/* Whether, with nothing in the way, another of the piece's moves lands wherever this one does. */
bool is_redundant(const Piece *piece, const Move *move);

/* Whether `outer` has every move of `inner`, at no shorter a range. */
bool piece_includes(const Piece *outer, const Piece *inner);

static inline bool same_piece(const Piece *a, const Piece *b) {
  return piece_includes(a, b) && piece_includes(b, a);
}

static inline bool is_rider(const Piece *piece) {
  for (int32_t i = 0; i < piece->count; i++)
    if (piece->moves[i].range > 1) return true;
  return false;
}

/* Fails as invalid if the text is not Betza at all, else as unsupported or past a limit. */
bool betza_read(Context *ctx, const char *text, Piece *piece);

/* Reads a name, in any letter case, or else a Betza string. */
bool piece_read(Context *ctx, const char *text, Piece *piece);
