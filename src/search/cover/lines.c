/* A search on bit sets for pieces that ride two directions, on a board with few walls. There most
 * covers differ only in where on their lines the pieces stand, so it first decides which lines get
 * one. Such a line is owed a piece, and the needs along it can wait. A need whose two lines both
 * stay empty is left to the few sets that reach it by another move. */
#include "search/cover/cover.h"

#include "search/cover/bit_cover.h"
#include "search/tuning.h"

enum { LINE_WORDS = 2 * MOST_LINE_LABELS / 64, MOST_VERTICES = 8192 };

typedef struct {
  Word *bare, *alive;
  Word owed[LINE_WORDS];
  int32_t taken;
} Level;

/* Either a line is owed a piece or it gets none; either a set is taken or it is struck. */
typedef struct {
  int32_t line, set; /* one is -1 */
} Choice;

static const Choice DEAD_END = {-1, -1};

/* Lines are numbered through both families. */
typedef struct {
  BitCover cover;
  const int32_t *line_of[2];
  Word *sets_on, *needs_on; /* a row for each line */
  Word *others;             /* for each need, the sets that meet it from neither of its lines */
  Ints lines[2];
  int32_t most_others;    /* needs that one set meets in that way */
  int32_t most_crossings; /* needs that two lines have in common */
  Word *unpromised, *open;
  Level *levels;
  int32_t depth, *chosen;
  bool is_peaceful, is_found;
} Lines;

static int32_t line_of(const Lines *self, int32_t family, int32_t vertex) {
  return family * MOST_LINE_LABELS + self->line_of[family][self->cover.origin[vertex]];
}

static Word *sets_on(const Lines *self, int32_t line) {
  return BIT_ROW(self->sets_on, self->cover.set_words, line);
}

static Word *needs_on(const Lines *self, int32_t line) {
  return BIT_ROW(self->needs_on, self->cover.need_words, line);
}

static int32_t lines_among(const int32_t *line_of, Span vertices) {
  Word seen[MOST_LINE_LABELS / 64] = {0};
  FOR_EACH (vertex, vertices) set_bit(seen, line_of[vertex]);
  return count_set(seen, LENGTH(seen));
}

bool suits_lines(const Node *node) {
  const Instance *instance = node->position->instance;
  if (!instance->line_of[0] || instance->weight || node->living.length > MOST_VERTICES)
    return false;
  int32_t rows = lines_among(instance->line_of[0], node->variables);
  int32_t cols = lines_among(instance->line_of[1], node->variables);
  return rows * cols <= CROSSINGS_A_SET * node->variables.length;
}

static void list_lines(Lines *self, int32_t family) {
  const BitCover *cover = &self->cover;
  for (int32_t set = 0; set < cover->sets; set++)
    set_bit(sets_on(self, line_of(self, family, set)), set);
  for (int32_t need = 0; need < cover->needs; need++)
    set_bit(needs_on(self, line_of(self, family, cover->sets + need)), need);
  for (int32_t line = family * MOST_LINE_LABELS; line < (family + 1) * MOST_LINE_LABELS; line++)
    if (count_set(sets_on(self, line), cover->set_words) ||
        count_set(needs_on(self, line), cover->need_words))
      push_int(self, &self->lines[family], line);
}

static void measure_reach(Lines *self) {
  const BitCover *cover = &self->cover;
  int32_t *reach = NEW(self, int32_t, cover->sets);
  for (int32_t need = 0; reach && need < cover->needs; need++) {
    int32_t row = line_of(self, 0, cover->sets + need);
    int32_t col = line_of(self, 1, cover->sets + need);
    Word *others = BIT_ROW(self->others, cover->set_words, need);
    copy_set(others, BIT_ROW(cover->coverers, cover->set_words, need), cover->set_words);
    subtract(others, sets_on(self, row), cover->set_words);
    subtract(others, sets_on(self, col), cover->set_words);
    FOR_BITS (set, others, cover->set_words) {
      reach[set]++;
      self->most_others = MAX(self->most_others, reach[set]);
    }
    int32_t crossings = count_common(needs_on(self, row), needs_on(self, col), cover->need_words);
    self->most_crossings = MAX(self->most_crossings, crossings);
  }
}

/* A set that is taken pays what two lines are owed, so there are three choices a set at most. */
static void load(Lines *self, const Node *node) {
  const BitCover *cover = &self->cover;
  self->cover = bit_cover_of(self, node);
  self->sets_on = NEW(self, Word, 2 * MOST_LINE_LABELS * cover->set_words);
  self->needs_on = NEW(self, Word, 2 * MOST_LINE_LABELS * cover->need_words);
  self->others = NEW(self, Word, cover->needs * cover->set_words);
  self->unpromised = NEW(self, Word, cover->need_words);
  self->open = NEW(self, Word, cover->set_words);
  self->chosen = NEW(self, int32_t, cover->most + 1);
  self->levels = NEW(self, Level, 3 * cover->most + 2);
  for (int32_t depth = 0; self->levels && depth < 3 * cover->most + 2; depth++)
    self->levels[depth] = (Level){.bare = NEW(self, Word, cover->need_words),
                                  .alive = NEW(self, Word, cover->set_words)};
  if (failed(context_of(self))) return;
  fill_set(self->levels->alive, cover->sets);
  fill_set(self->levels->bare, cover->needs);
  for (int32_t family = 0; family < 2; family++) {
    self->line_of[family] = node->position->instance->line_of[family];
    list_lines(self, family);
  }
  self->is_peaceful = node->position->instance->conflicts.first;
  measure_reach(self);
}

static int32_t count_in_family(const Word *lines, int32_t family) {
  return count_set(BIT_ROW(lines, LINE_WORDS / 2, family), LINE_WORDS / 2);
}

/* How many of a family's lines can get a piece besides those that are owed one. */
static int32_t slack_of(const Lines *self, const Level *level, int32_t family) {
  return self->cover.most - level->taken - count_in_family(level->owed, family);
}

/* The slack can go to the lines with the most unpromised needs. Each other line keeps all but those
 * at which the other family's slack crosses it, and only other moves can meet what it keeps. */
static bool can_reach_crossings(const Lines *self, const Level *level, int32_t family) {
  int32_t kept[MOST_LINE_LABELS];
  int32_t count = 0;
  int32_t crossed = slack_of(self, level, !family) * self->most_crossings;
  FOR_EACH (line, span_of(self->lines[family])) {
    int32_t own =
        count_common(needs_on(self, line), self->unpromised, self->cover.need_words) - crossed;
    if (own <= 0) continue;
    int32_t i = count++;
    for (; i && kept[i - 1] > own; i--) kept[i] = kept[i - 1];
    kept[i] = own;
  }
  int32_t reach = (self->cover.most - level->taken) * self->most_others;
  for (int32_t i = count - slack_of(self, level, family) - 1; i >= 0; i--) reach -= kept[i];
  return reach >= 0;
}

/* Finds the needs that lie on no line that is owed a piece. With no slack in a family, only its
 * lines that are owed one can have one. */
static void heed_debts(Lines *self, Level *level) {
  const BitCover *cover = &self->cover;
  copy_set(self->unpromised, level->bare, cover->need_words);
  for (int32_t family = 0; family < 2; family++) {
    clear_set(self->open, cover->set_words);
    FOR_BITS (line, BIT_ROW(level->owed, LINE_WORDS / 2, family), LINE_WORDS / 2) {
      subtract(self->unpromised, needs_on(self, family * MOST_LINE_LABELS + line),
               cover->need_words);
      unite(self->open, sets_on(self, family * MOST_LINE_LABELS + line), cover->set_words);
    }
    if (!slack_of(self, level, family)) intersect(level->alive, self->open, cover->set_words);
  }
}

static int32_t first_common(const Word *set, const Word *other, int32_t words) {
  FOR_COMMON (member, set, other, words) return member;
  return -1;
}

/* For the unpromised need with the fewest ways to be met, where a whole line is one way. */
static Choice choose_way(const Lines *self, const Level *level, const Word *open_lines) {
  const BitCover *cover = &self->cover;
  Choice choice = DEAD_END;
  int32_t fewest = INT32_MAX;
  FOR_COMMON (need, self->unpromised, self->unpromised, cover->need_words) {
    const Word *others = BIT_ROW(self->others, cover->set_words, need);
    int32_t row = line_of(self, 0, cover->sets + need);
    int32_t col = line_of(self, 1, cover->sets + need);
    int32_t lines = has_bit(open_lines, row) + has_bit(open_lines, col);
    int32_t ways = lines + count_common(others, level->alive, cover->set_words);
    if (ways >= fewest) continue;
    fewest = ways;
    choice = lines ? (Choice){has_bit(open_lines, row) ? row : col, -1}
                   : (Choice){-1, first_common(others, level->alive, cover->set_words)};
    if (ways <= 1) return choice;
  }
  return choice;
}

/* Once all is promised: a set for the line or the need that has the fewest. */
static Choice choose_set(const Lines *self, const Level *level) {
  const BitCover *cover = &self->cover;
  const Word *sets = NULL;
  int32_t fewest = INT32_MAX;
  FOR_COMMON (line, level->owed, level->owed, LINE_WORDS) {
    int32_t count = count_common(sets_on(self, line), level->alive, cover->set_words);
    if (count < fewest) sets = sets_on(self, line);
    fewest = MIN(fewest, count);
  }
  FOR_COMMON (need, level->bare, level->bare, cover->need_words) {
    const Word *coverers = BIT_ROW(cover->coverers, cover->set_words, need);
    int32_t count = count_common(coverers, level->alive, cover->set_words);
    if (count < fewest) sets = coverers;
    fewest = MIN(fewest, count);
  }
  return (Choice){-1, first_common(sets, level->alive, cover->set_words)};
}

/* Finds the lines that can still get a piece. Where pieces may not share a line, each that is owed
 * one needs its own of the other family. */
static bool can_pay_debts(const Lines *self, const Level *level, Word *open_lines) {
  for (int32_t family = 0; family < 2; family++)
    FOR_EACH (line, span_of(self->lines[family]))
      if (have_common(sets_on(self, line), level->alive, self->cover.set_words))
        set_bit(open_lines, line);
  for (int32_t family = 0; self->is_peaceful && family < 2; family++)
    if (count_in_family(level->owed, family) > count_in_family(open_lines, !family)) return false;
  return is_subset(level->owed, open_lines, LINE_WORDS);
}

static Choice choose(Lines *self, Level *level) {
  const BitCover *cover = &self->cover;
  if (slack_of(self, level, 0) < 0 || slack_of(self, level, 1) < 0 || level->taken == cover->most)
    return DEAD_END;
  heed_debts(self, level);
  if (level->taken + count_set(level->alive, cover->set_words) < cover->leaves.fewest)
    return DEAD_END;
  Word open_lines[LINE_WORDS] = {0};
  if (!can_pay_debts(self, level, open_lines)) return DEAD_END;
  if (next_bit(self->unpromised, cover->need_words, 0) < 0) return choose_set(self, level);
  if (!can_reach_crossings(self, level, 0) || !can_reach_crossings(self, level, 1)) return DEAD_END;
  return choose_way(self, level, open_lines);
}

/* Goes down to the choice's first side, and leaves its second at this level. */
static void branch(Lines *self, Level *level, Choice choice) {
  const BitCover *cover = &self->cover;
  Level *next = &self->levels[++self->depth];
  if (choice.set >= 0) clear_bit(level->alive, choice.set);
  copy_set(next->bare, level->bare, cover->need_words);
  copy_set(next->alive, level->alive, cover->set_words);
  copy_set(next->owed, level->owed, LINE_WORDS);
  next->taken = level->taken;
  if (choice.line >= 0) {
    set_bit(next->owed, choice.line);
    subtract(level->alive, sets_on(self, choice.line), cover->set_words);
    return;
  }
  self->chosen[next->taken++] = cover->origin[choice.set];
  subtract(next->bare, BIT_ROW(cover->covers, cover->need_words, choice.set), cover->need_words);
  subtract(next->alive, BIT_ROW(cover->conflicts, cover->set_words, choice.set), cover->set_words);
  for (int32_t family = 0; family < 2; family++)
    clear_bit(next->owed, line_of(self, family, choice.set));
}

/* Returns the work done. */
static int32_t advance(Lines *self) {
  const BitCover *cover = &self->cover;
  Level *level = &self->levels[self->depth];
  int32_t bare = count_set(level->bare, cover->need_words);
  bool is_leaf = !bare && !count_set(level->owed, LINE_WORDS);
  Choice choice = is_leaf ? DEAD_END : choose(self, level);
  if (is_leaf && cover->leaves.at)
    *leaves_at(cover->leaves, level->taken, count_set(level->alive, cover->set_words)) += 1;
  if (is_leaf && !cover->leaves.at) self->is_found = true;
  else if (choice.line < 0 && choice.set < 0) self->depth--;
  else branch(self, level, choice);
  return 60 + (bare / 2 + self->lines[0].length + self->lines[1].length) * (2 + cover->set_words);
}

bool solve_by_lines(Node *node) {
  FRAME(Lines, node);
  BEGIN;
  load(self, node);
  RETURN_IF_FAILED;
  while (self->depth >= 0 && !self->is_found) {
    *node->workspace->nodes += 1;
    PAUSE(advance(self));
  }
  if (self->is_found) record_solution(node, (Span){self->chosen, self->levels[self->depth].taken});
  else close_node(node);
  END;
}
