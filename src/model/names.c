/* The pieces that have names. */

#include "model/piece.h"

/* The build makes the page's list of names from this, in this order. Its menu leaves out a name
 * whose notation an earlier one has. */
static const struct {
  const char *name, *betza;
} NAMED[] = {
    {"rook", "R"},        {"bishop", "B"},      {"queen", "Q"},    {"king", "K"},
    {"knight", "N"},      {"pawn", "fF"},       {"pook", "RfF"},   {"amazon", "QN"},
    {"superqueen", "QN"}, {"chancellor", "RN"}, {"empress", "RN"}, {"archbishop", "BN"},
    {"princess", "BN"},   {"nightrider", "NN"}, {"centaur", "KN"}, {"wazir", "W"},
    {"ferz", "F"},        {"alfil", "A"},       {"dabbaba", "D"},  {"camel", "C"},
    {"zebra", "Z"},       {"giraffe", "(1,4)"}, {"crown", "RF"},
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
