#include "puzzle/logic.h"

Logic *new_logic(const void *owner, const Dense *dense) {
  Logic *self = NEW(owner, Logic, 1);
  if (!self) return NULL;
  self->dense = dense;
  self->is_tight = NEW(self, bool, dense->family_count + 1);
  self->second_line = NEW(self, int32_t, dense->count);
  Word **sets[] = {&self->open,     &self->targets, self->lines,
                   self->lines + 1, &self->spare,   &self->saved};
  for (int32_t i = 0; i < LENGTH(sets); i++) *sets[i] = new_set(self, dense);
  return self->saved ? self : NULL;
}

static const Word *line_at(const Logic *self, int32_t family, int32_t line) {
  return set_at(self->dense, &self->dense->families[family], line);
}

static int32_t open_in(const Logic *self, int32_t family, int32_t line) {
  return count_common(line_at(self, family, line), self->open, self->dense->words);
}

static bool is_open_line(const Logic *self, int32_t family, int32_t line) {
  return have_common(line_at(self, family, line), self->open, self->dense->words);
}

/* Sets `spare` to the open vertices that are in conflict with all that are open in the line. */
static bool is_blocked(Logic *self, const Word *line) {
  int32_t words = self->dense->words;
  copy_set(self->spare, self->open, words);
  FOR_COMMON (vertex, line, self->open, words)
    if (!intersect(self->spare, conflicts_in(self->dense, vertex), words)) return false;
  return true;
}

/* Notes whether the family is tight, and says whether it has lines enough. */
static bool has_room(Logic *self, int32_t family) {
  int32_t count = self->dense->families[family].count;
  int32_t lines = count_lines(self->dense, family, self->open);
  context_of(self)->work += count * (12 + 4 * self->dense->words);
  self->is_tight[family] = lines == self->left;
  return lines >= self->left;
}

/* The line with the fewest open vertices that gives anything. Regions, which come last, win a tie.
 */
static Reason about_one_line(Logic *self) {
  const Dense *dense = self->dense;
  int32_t fewest = INT32_MAX;
  for (int32_t f = dense->family_count - 1; f >= 0; f--) {
    if (!has_room(self, f)) return DEAD_END;
    for (int32_t i = 0; self->is_tight[f] && i < dense->families[f].count; i++) {
      int32_t count = open_in(self, f, i);
      if (!count || count >= fewest || (count > 1 && !is_blocked(self, line_at(self, f, i))))
        continue;
      copy_set(self->targets, count > 1 ? self->spare : line_at(self, f, i), dense->words);
      clear_set(self->lines[0], dense->words);
      set_bit(self->lines[0], i);
      self->families[0] = f;
      fewest = count;
    }
  }
  if (fewest == INT32_MAX) return STUCK;
  intersect(self->targets, self->open, dense->words);
  return fewest == 1 ? SINGLE : BLOCKING;
}

/* Closes what any one line rules out. A single vertex stays open, with no open neighbour. */
static Reason sweep_lines(Logic *self) {
  const Dense *dense = self->dense;
  Reason reason = STUCK;
  for (int32_t f = dense->family_count - 1; f >= 0; f--) {
    if (!has_room(self, f)) return DEAD_END;
    for (int32_t i = 0; self->is_tight[f] && i < dense->families[f].count; i++) {
      if (!is_open_line(self, f, i) || !is_blocked(self, line_at(self, f, i))) continue;
      subtract(self->open, self->spare, dense->words);
      reason = BLOCKING;
    }
  }
  return reason;
}

/* The open lines of two tight families, and which of the second each of the first meets. */
typedef struct {
  int32_t line[2][MOST_CONFINED];
  Word meets[MOST_CONFINED];
  int32_t mate[MOST_CONFINED]; /* of each of the second */
  Word seen;
} Crossing;

static bool augment(Crossing *crossing, int32_t from) {
  while (crossing->meets[from] & ~crossing->seen) {
    int32_t to = lowest_bit(crossing->meets[from] & ~crossing->seen);
    crossing->seen |= (Word)1 << to;
    if (crossing->mate[to] >= 0 && !augment(crossing, crossing->mate[to])) continue;
    crossing->mate[to] = from;
    return true;
  }
  return false;
}

/* False if the lines cannot be paired off. */
static bool pair_lines(Logic *self, Crossing *crossing, const int32_t *families) {
  int32_t words = self->dense->words;
  for (int side = 0; side < 2; side++)
    for (int32_t i = 0, count = 0; count < self->left; i++)
      if (is_open_line(self, families[side], i)) crossing->line[side][count++] = i;
  for (int32_t b = 0; b < self->left; b++)
    FOR_COMMON (vertex, line_at(self, families[1], crossing->line[1][b]), self->open, words)
      self->second_line[vertex] = b;
  for (int32_t a = 0; a < self->left; a++) {
    crossing->mate[a] = -1;
    FOR_COMMON (vertex, line_at(self, families[0], crossing->line[0][a]), self->open, words)
      crossing->meets[a] |= (Word)1 << self->second_line[vertex];
  }
  context_of(self)->work += self->left * (10 * self->left + 8 * words);
  for (int32_t a = 0; a < self->left; a++) {
    crossing->seen = 0;
    if (!augment(crossing, a)) return false;
  }
  return true;
}

/* What a line reaches by way of mates is the least set of Hall's kind around it. Notes the smallest
 * that gives anything, if it has fewer lines than `fewest`, and returns the new fewest. If it
 * `closes`, it closes the targets of them all. */
static int32_t confine(Logic *self, const Crossing *crossing, const int32_t *families,
                       int32_t fewest, bool closes) {
  int32_t words = self->dense->words;
  for (int32_t start = 0; start < self->left; start++) {
    Word sides[2] = {(Word)1 << start, crossing->meets[start]};
    for (Word done = 0; sides[1] & ~done;) {
      int32_t line = lowest_bit(sides[1] & ~done);
      done |= (Word)1 << line;
      sides[0] |= (Word)1 << crossing->mate[line];
      sides[1] |= crossing->meets[crossing->mate[line]];
    }
    bool is_entered = false;
    for (int32_t a = 0; a < self->left; a++)
      is_entered |= !(sides[0] >> a & 1) && crossing->meets[a] & sides[1];
    if (!is_entered || (!closes && bit_count(sides[0]) >= fewest)) continue;
    fewest = bit_count(sides[0]);
    clear_set(self->targets, words);
    for (int side = 1; side >= 0; side--) {
      self->families[side] = families[side];
      clear_set(self->lines[side], words);
      FOR_BITS (i, &sides[side], 1) {
        set_bit(self->lines[side], crossing->line[side][i]);
        (side ? unite : subtract)(self->targets,
                                  line_at(self, families[side], crossing->line[side][i]), words);
      }
    }
    intersect(self->targets, self->open, words);
    if (closes) subtract(self->open, self->targets, words);
  }
  return fewest;
}

/* Two families give the same targets in either order, though not by the same lines. */
static Reason about_several_lines(Logic *self, bool closes) {
  int32_t count = self->dense->family_count;
  int32_t fewest = INT32_MAX;
  for (int32_t pair = count * count - 1; pair >= 0 && fewest > 2 && self->left <= MOST_CONFINED;
       pair--) {
    int32_t families[] = {pair / count, pair % count};
    if (families[0] == families[1] || !self->is_tight[families[0]] || !self->is_tight[families[1]])
      continue;
    if (closes && families[0] < families[1]) continue;
    Crossing crossing = {0};
    if (!pair_lines(self, &crossing, families)) return DEAD_END;
    fewest = confine(self, &crossing, families, fewest, closes);
    if (closes && fewest < INT32_MAX) break;
  }
  return fewest == INT32_MAX ? STUCK : CONFINED;
}

Reason deduce(Logic *self) {
  Reason reason = about_one_line(self);
  return reason == STUCK ? about_several_lines(self, false) : reason;
}

bool follow(Logic *self, NaLevel level, int32_t watched) {
  while (watched < 0 || has_bit(self->open, watched)) {
    Reason reason = sweep_lines(self);
    if (reason == STUCK && level > NA_LEVEL_EASY) reason = about_several_lines(self, true);
    if (reason <= DEAD_END) return reason == STUCK;
  }
  return true;
}

bool is_refuted(Logic *self, int32_t vertex) {
  copy_set(self->saved, self->open, self->dense->words);
  subtract(self->open, conflicts_in(self->dense, vertex), self->dense->words);
  bool holds = follow(self, NA_LEVEL_EASY, -1);
  copy_set(self->open, self->saved, self->dense->words);
  return !holds;
}
