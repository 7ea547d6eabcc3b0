#include "model/piece.h"

#include "model/betza.h"

static const struct {
  const char *name, *betza;
} NAMED[] = {
    {"rook", "R"},        {"bishop", "B"},      {"queen", "Q"},    {"king", "K"},
    {"knight", "N"},      {"pawn", "fF"},       {"pook", "RfF"},   {"amazon", "QN"},
    {"superqueen", "QN"}, {"chancellor", "RN"}, {"empress", "RN"}, {"archbishop", "BN"},
    {"princess", "BN"},   {"nightrider", "NN"}, {"centaur", "KN"}, {"wazir", "W"},
    {"ferz", "F"},        {"alfil", "A"},       {"dabbaba", "D"},  {"camel", "C"},
    {"zebra", "Z"},       {"giraffe", "(1,4)"},
};

static bool is_named(const char *text, const char *name) {
  for (; *name; text++, name++)
    if (*text != *name && *text != *name - 'a' + 'A') return false;
  return !*text;
}

bool piece_read(Context *ctx, const char *text, Piece *piece) {
  for (int32_t i = 0; i < LENGTH(NAMED); i++)
    if (is_named(text, NAMED[i].name)) return betza_read(ctx, NAMED[i].betza, piece);
  return betza_read(ctx, text, piece);
}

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
