/* Betza notation: terms of modifiers, an atom and a range. docs/reference/pieces.md gives the
 * dialect. */
#include "model/piece.h"

#include <string.h>

typedef struct {
  char letter;
  int8_t small, large; /* the leap */
  bool rides;
  bool with_diagonal; /* K and Q are the orthogonal and the diagonal step together */
} Atom;

static const Atom ATOMS[] = {
    {'W', 0, 1, false, false}, {'F', 1, 1, false, false}, {'D', 0, 2, false, false},
    {'N', 1, 2, false, false}, {'A', 2, 2, false, false}, {'H', 0, 3, false, false},
    {'C', 1, 3, false, false}, {'Z', 2, 3, false, false}, {'G', 3, 3, false, false},
    {'K', 0, 1, false, true},  {'R', 0, 1, true, false},  {'B', 1, 1, true, false},
    {'Q', 0, 1, true, true},
};

enum { MAX_DIRECTIONS = 32 };

typedef struct {
  const char *modifiers, *atom; /* the modifiers end where the atom starts */
  int64_t small, large;
  int32_t range;
  bool with_diagonal;
} Term;

static bool is_one_of(char c, const char *letters) { return c && strchr(letters, c); }
static bool is_digit(char c) { return c >= '0' && c <= '9'; }

/* Saturates just above MAX_SIDE. Returns NULL if there is no digit. */
static const char *read_number(const char *at, int64_t *number) {
  if (!is_digit(*at)) return NULL;
  for (*number = 0; is_digit(*at); at++) *number = MIN(*number * 10 + (*at - '0'), MAX_SIDE + 1);
  return at;
}

static const char *read_atom(const char *at, Term *term) {
  if (*at == '(') {
    int64_t a = 0;
    int64_t b = 0;
    at = read_number(at + 1, &a);
    at = at && *at == ',' ? read_number(at + 1, &b) : NULL;
    term->small = MIN(a, b);
    term->large = MAX(a, b);
    return at && *at == ')' && term->large ? at + 1 : NULL;
  }
  for (const Atom *atom = ATOMS; atom < ATOMS + LENGTH(ATOMS); atom++) {
    if (atom->letter != *at) continue;
    term->small = (uint8_t)atom->small;
    term->large = (uint8_t)atom->large;
    term->range = atom->rides ? MAX_SIDE : 1;
    term->with_diagonal = atom->with_diagonal;
    return at + 1;
  }
  return is_one_of(*at, "LJOUXY@") ? at + 1 : NULL;
}

/* Returns the text after the term, or NULL if no term starts here. */
static const char *read_term(const char *at, Term *term) {
  *term = (Term){.modifiers = at, .range = 1};
  while (*at >= 'a' && *at <= 'z') at++;
  term->atom = at;
  at = read_atom(at, term);
  if (!at) return NULL;
  size_t length = (size_t)(at - term->atom);
  if (strncmp(at, term->atom, length) == 0) {
    term->range = MAX_SIDE;
    at += length;
  }
  int64_t range = 0;
  const char *end = read_number(at, &range);
  if (end) term->range = (int32_t)(range ? MIN(range, MAX_SIDE) : MAX_SIDE);
  return end ? end : at;
}

static bool is_vertical(char letter) { return is_one_of(letter, "fbv"); }
static bool is_sideways(char letter) { return is_one_of(letter, "lrs"); }

static bool are_perpendicular(char a, char b) {
  return (is_vertical(a) && is_sideways(b)) || (is_sideways(a) && is_vertical(b));
}

static bool points(char letter, Move move) {
  if (letter == 'v' || letter == 's') return letter == 'v' ? move.dr : move.dc;
  if (is_vertical(letter)) return letter == 'f' ? move.dr < 0 : move.dr > 0;
  return letter == 'l' ? move.dc < 0 : move.dc > 0;
}

/* Whether the direction letters pick this move: 1, 0, or -1 for a form that is not implemented. */
static int picks(const char *letters, Move move) {
  bool diagonal = ABS(move.dr) == ABS(move.dc);
  bool oblique = !diagonal && move.dr && move.dc;
  bool picked = !*letters;
  while (*letters) {
    char first = *letters++;
    char second = *letters;
    if (first == 'h') return -1;
    bool match = points(first, move);
    if (diagonal && are_perpendicular(first, second)) {
      match &= points(second, move);
      letters++;
    }
    if (oblique) {
      bool single = is_one_of(first, "fblr");
      bool crosswise = are_perpendicular(first, second);
      /* In `fl`, `fs` and the like, the second letter gives the long leg of the leap. */
      if (crosswise && !single) return -1;
      if (crosswise) match &= points(second, move);
      bool half = single && second == 'h';
      bool lengthwise = is_vertical(first) == (ABS(move.dr) > ABS(move.dc));
      match &= half || lengthwise != crosswise;
      letters += half || crosswise || second == first;
    }
    picked |= match;
  }
  return picked;
}

static bool add_leap(Context *ctx, const char *text, const char *directions, Move leap,
                     Piece *piece) {
  for (int image = 0; image < 8; image++) {
    Move move = image & 4 ? (Move){leap.dc, leap.dr, leap.range} : leap;
    if (image & 1) move.dr = -move.dr;
    if (image & 2) move.dc = -move.dc;
    int picked = picks(directions, move);
    if (picked < 0)
      return fail(ctx, NA_STATUS_UNSUPPORTED, SAY_OF(text, directions, BAD_DIRECTIONS));
    if (picked && !piece_add(piece, move))
      return fail(ctx, NA_STATUS_LIMIT, SAY_OF(text, NULL, PAST_MOVES, MAX_MOVES));
  }
  return true;
}

/* As MESSAGE_BAD_MODIFIER lists them: a hopper, a lame leaper, or anything else. */
static int32_t refused_kind(char modifier) {
  if (is_one_of(modifier, "pg")) return 0;
  return is_one_of(modifier, "nj") ? 1 : 2;
}

static bool add_term(Context *ctx, const char *text, const Term *term, Piece *piece) {
  char directions[MAX_DIRECTIONS + 1] = {0};
  int32_t count = 0;
  bool moves = false;
  bool captures = false;
  for (const char *at = term->modifiers; at < term->atom; at++) {
    if (*at == 'm') moves = true;
    else if (*at == 'c') captures = true;
    else if (!is_one_of(*at, "fblrvsh"))
      return fail(ctx, NA_STATUS_UNSUPPORTED,
                  SAY_OF(text, (char[2]){*at}, BAD_MODIFIER, refused_kind(*at)));
    else if (count == MAX_DIRECTIONS)
      return fail(ctx, NA_STATUS_LIMIT, SAY_OF(text, NULL, PAST_DIRECTIONS, MAX_DIRECTIONS));
    else directions[count++] = *at;
  }
  char letter[2] = {*term->atom};
  if (!term->large)
    return fail(ctx, NA_STATUS_UNSUPPORTED,
                is_one_of(*letter, "LJ") ? SAY_OF(text, letter, DISPUTED_ATOM)
                                         : SAY_OF(text, letter, BAD_ATOM));
  if (term->large > MAX_SIDE)
    return fail(ctx, NA_STATUS_LIMIT, SAY_OF(text, NULL, PAST_LEAP, MAX_SIDE));
  Piece harmless = {0};
  if (moves && !captures) piece = &harmless;
  Move leap = {(int32_t)term->small, (int32_t)term->large, term->range};
  return add_leap(ctx, text, directions, leap, piece) &&
         (!term->with_diagonal ||
          add_leap(ctx, text, directions, (Move){1, 1, term->range}, piece));
}

bool betza_read(Context *ctx, const char *text, Piece *piece) {
  Term term;
  /* The grammar is checked first, so that a misspelt name is not blamed on its letters. */
  const char *at = text;
  do {
    at = read_term(at, &term);
    if (!at)
      return fail(ctx, NA_STATUS_INVALID,
                  *term.atom == '(' ? SAY_OF(text, NULL, BAD_LEAP)
                                    : SAY_OF(text, NULL, UNKNOWN_PIECE));
  } while (*at);
  piece->count = 0;
  for (at = text; at && *at;) {
    at = read_term(at, &term);
    if (!add_term(ctx, text, &term, piece)) return false;
  }
  return true;
}
