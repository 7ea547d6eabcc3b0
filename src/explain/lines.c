#include "explain/lines.h"

#include "search/tuning.h"

enum {
  LINES_TRIED = 3, /* of each family, as the last to be left out */
  FURTHEST_AHEAD = 3,
  LONGEST_FORESEEN = 2 * LONGEST_BY_LINES
};

/* One step of the search. */
typedef struct {
  Word *open, *cases, *untried;
  int32_t most;
} Level;

struct Lines {
  const Dense *dense;
  Ints families; /* those that may be used */
  Level levels[LONGEST_FORESEEN + 1];
  int64_t work_end;
};

/* A step leaves out `excess` lines of `family`: the shortest, but for the last, which is `passed`
 * places further on. */
typedef struct {
  int32_t family, excess, passed;
} Choice;

static bool is_orthogonal(const Shape *shape, int32_t line) {
  return !shape->piece.moves[line].dr || !shape->piece.moves[line].dc;
}

/* Regions come first. Slanting lines serve only a piece that has no rows or columns. */
static void list_families(Lines *self, const Graph *graph) {
  const Shape *shape = graph->shape;
  if (graph->family_count > shape->lines) push_int(self, &self->families, shape->lines);
  for (int32_t line = 0; line < shape->lines; line++)
    if (is_orthogonal(shape, line) || !is_orthogonal(shape, 0))
      push_int(self, &self->families, line);
}

Lines *new_lines(const void *owner, const Dense *dense, const Graph *graph) {
  Lines *self = NEW(owner, Lines, 1);
  if (!self) return NULL;
  self->dense = dense;
  list_families(self, graph);
  for (int32_t i = 0; i < LENGTH(self->levels); i++)
    self->levels[i] = (Level){new_set(self, dense), new_set(self, dense), new_set(self, dense), 0};
  return failed(context_of(self)) ? NULL : self;
}

static void charge_for(const Lines *self, const Sets *family) {
  context_of(self)->work += family->count * (6 + 2 * self->dense->words);
}

/* How many more of the family's lines are open than the level may have pieces. */
static int32_t excess_of(const Lines *self, const Level *level, int32_t family) {
  charge_for(self, &self->dense->families[family]);
  return count_lines(self->dense, family, level->open) - level->most;
}

/* The line with the fewest vertices in `among`, if any has one. */
static const Word *shortest_line(const Lines *self, int32_t family, const Word *among) {
  const Sets *lines = &self->dense->families[family];
  const Word *shortest = NULL;
  int32_t fewest = INT32_MAX;
  for (int32_t i = 0; i < lines->count; i++) {
    int32_t count = count_common(set_at(self->dense, lines, i), among, self->dense->words);
    if (!count || count >= fewest) continue;
    fewest = count;
    shortest = set_at(self->dense, lines, i);
  }
  charge_for(self, lines);
  return shortest;
}

/* Sets the level's cases. False if the family has too few lines for this choice. */
static bool find_cases(const Lines *self, Level *level, Choice choice) {
  int32_t words = self->dense->words;
  int32_t last = choice.excess - 1 + choice.passed;
  copy_set(level->untried, level->open, words);
  clear_set(level->cases, words);
  for (int32_t rank = 0; choice.excess > 0 && rank <= last; rank++) {
    const Word *line = shortest_line(self, choice.family, level->untried);
    if (!line) return false;
    subtract(level->untried, line, words);
    if (rank < choice.excess - 1 || rank == last) unite(level->cases, line, words);
  }
  intersect(level->cases, level->open, words);
  return true;
}

static int32_t fewest_steps(Lines *self, Level *level, int32_t ahead, int32_t limit, Choice *best);

/* Of the argument that starts with the level's cases; or any number over `limit`. */
static int32_t steps_with_cases(Lines *self, Level *level, int32_t ahead, int32_t limit) {
  const Dense *dense = self->dense;
  Level *below = level + 1;
  int32_t steps = 1 + count_set(level->cases, dense->words);
  copy_set(level->untried, level->open, dense->words);
  FOR_BITS (vertex, level->cases, dense->words) {
    if (steps > limit) break;
    clear_bit(level->untried, vertex);
    copy_set(below->open, level->untried, dense->words);
    close_around(dense, below->open, vertex);
    below->most = level->most - 1;
    steps += fewest_steps(self, below, ahead, limit - steps + 1, &(Choice){0}) - 1;
  }
  return steps;
}

/* The fewest steps found for the level's claim, or else `limit` + 1. Every choice is tried for
 * `ahead` levels, and below that only the one with the fewest cases. */
static int32_t fewest_steps(Lines *self, Level *level, int32_t ahead, int32_t limit, Choice *best) {
  int32_t excess = limit;
  int32_t fewest = limit + 1;
  if (level->most < 0 || context_of(self)->work > self->work_end) return fewest;
  FOR_EACH (family, span_of(self->families))
    excess = MIN(excess, MAX(0, excess_of(self, level, family)));
  if (excess == limit) return fewest;
  int32_t least_cost = ahead ? fewest : INT32_MAX;
  FOR_EACH (family, span_of(self->families)) {
    int32_t choices = excess_of(self, level, family) > excess ? 0 : ahead ? LINES_TRIED : 1;
    for (Choice choice = {family, excess, 0};
         choice.passed < choices && find_cases(self, level, choice); choice.passed++) {
      int32_t cost = ahead ? steps_with_cases(self, level, ahead - 1, least_cost - 1)
                           : count_set(level->cases, self->dense->words);
      if (cost >= least_cost) continue;
      least_cost = cost;
      *best = choice;
    }
  }
  if (ahead) return least_cost;
  find_cases(self, level, *best);
  return MIN(fewest, steps_with_cases(self, level, 0, limit));
}

int32_t choose_lines(Lines *self, const Word *open, int32_t most, int32_t longest, Word *cases) {
  Level *top = self->levels;
  Choice best = {.family = -1};
  int32_t limit = MIN(2 * longest, LONGEST_FORESEEN);
  copy_set(top->open, open, self->dense->words);
  top->most = most;
  self->work_end = context_of(self)->work + QUICK_SEARCH_WORK;
  for (int32_t ahead = 1; ahead <= FURTHEST_AHEAD && limit; ahead++) {
    Choice choice = {0};
    int32_t steps = fewest_steps(self, top, ahead, limit, &choice);
    if (steps > limit) continue;
    best = choice;
    limit = steps - 1;
  }
  if (best.family >= 0) find_cases(self, top, best);
  copy_set(cases, top->cases, self->dense->words);
  return best.family;
}
