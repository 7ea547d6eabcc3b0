/* Pieces that include the rook, when nearly every row and column might be filled. Tries for the
 * bound itself, and lowers the bound by one each time that is refuted.
 *
 * A depth-first search on bit sets. It branches on the line with the fewest free squares per past
 * failure, takes a square of it or strikes that square, and fails when fewer rows or fewer columns
 * have a free square than there are pieces to place. Restarts keep the blame, and so move the
 * troublesome lines to the top. */
#include <string.h>

#include "place/placing.h"

enum {
  LARGEST_GRAPH = 12000,
  MOST_SPARE_LINES = 2,
  SCARCE = 2,
  FIRST_RESTART = 300, /* failures */
};

/* The state after some pieces have been taken. Lines are the row segments, then the columns'. */
typedef struct {
  Word *free;
  uint16_t *free_on;
  int32_t open[2]; /* rows and columns with a free square */
  int32_t taken;   /* the square taken next */
} Level;

typedef struct {
  int resume;
  const Graph *graph;
  int32_t words, rows, lines, target, depth;
  Word *conflicts;
  int32_t *line_of;              /* each square's row, then each one's column */
  Word *on_line;                 /* a bit set for each */
  Word *common;                  /* scratch */
  int32_t *scarce, scarce_count; /* lines that have just fallen to SCARCE squares or fewer */
  Packing *packing;
  Level *levels;
  float *lightness; /* 1 / (1 + failures) of each line */
  int64_t failures, restart_at, restart_gap;
} LineFilling;

static bool is_viable(const LineFilling *self, const Level *level, int32_t depth) {
  return MIN(level->open[0], level->open[1]) >= self->target - depth;
}

static void blame(LineFilling *self, int32_t line) {
  self->lightness[line] /= 1 + self->lightness[line];
}

static inline Word *set_in(const LineFilling *self, Word *sets, int32_t i) {
  return sets + (size_t)i * (size_t)self->words;
}

static inline void uncount(LineFilling *self, Level *level, int32_t square) {
  for (int family = 0; family < 2; family++) {
    int32_t line = self->line_of[family * self->graph->count + square];
    int32_t left = --level->free_on[line];
    level->open[family] -= !left;
    self->scarce[self->scarce_count] = line;
    self->scarce_count += left <= SCARCE;
  }
}

static void strike(LineFilling *self, Level *level, int32_t square) {
  clear_bit(level->free, square);
  uncount(self, level, square);
}

static void strike_all(LineFilling *self, Level *level, const Word *squares) {
  for (int32_t w = 0; w < self->words; w++) {
    Word lost = level->free[w] & squares[w];
    level->free[w] ^= lost;
    for (; lost; lost &= lost - 1) uncount(self, level, w * 64 + lowest_bit(lost));
  }
}

/* A line that must be filled rules out every square in conflict with all that it has left. */
static void strike_around_line(LineFilling *self, Level *level, int32_t line) {
  const Word *on_line = set_in(self, self->on_line, line);
  int32_t squares[SCARCE];
  int32_t count = 0;
  for (int32_t w = 0; w < self->words; w++)
    for (Word left = level->free[w] & on_line[w]; left; left &= left - 1)
      squares[count++] = w * 64 + lowest_bit(left);
  if (!count) return;
  const Word *first = set_in(self, self->conflicts, squares[0]);
  const Word *last = set_in(self, self->conflicts, squares[count - 1]);
  for (int32_t w = 0; w < self->words; w++) self->common[w] = first[w] & last[w];
  strike_all(self, level, self->common);
}

/* Works through the scarce lines, and says whether the target is still within reach. If not, the
 * last line emptied is blamed, with the lines whose strikes left others scarce. */
static bool propagate(LineFilling *self, Level *level, int32_t depth) {
  int32_t culprits = 0; /* these overwrite the part of the list that has been read */
  int32_t emptied = -1;
  for (int32_t i = 0; i < self->scarce_count; i++) {
    int32_t line = self->scarce[i];
    int32_t before = self->scarce_count;
    if (!level->free_on[line]) emptied = line;
    else if (level->open[line >= self->rows] == self->target - depth &&
             is_viable(self, level, depth))
      strike_around_line(self, level, line);
    if (self->scarce_count > before) self->scarce[culprits++] = line;
  }
  context_of(self)->work += self->scarce_count * (10 + 3 * self->words);
  self->scarce_count = 0;
  if (is_viable(self, level, depth)) return true;
  if (emptied >= 0) blame(self, emptied);
  while (culprits) blame(self, self->scarce[--culprits]);
  return false;
}

/* Fills the next level, and says whether the target is still within reach there. */
static bool take(LineFilling *self, int32_t square) {
  Level *from = &self->levels[self->depth];
  Level *to = from + 1;
  from->taken = square;
  memcpy(to->free, from->free, (size_t)self->words * sizeof *to->free);
  memcpy(to->free_on, from->free_on, (size_t)self->lines * sizeof *to->free_on);
  memcpy(to->open, from->open, sizeof to->open);
  strike(self, to, square);
  strike_all(self, to, set_in(self, self->conflicts, square));
  return propagate(self, to, self->depth + 1);
}

/* Only a family with no line to spare forces anything, so such a one is preferred. */
static int32_t choose_line(const LineFilling *self, const Level *level) {
  int32_t first = level->open[1] < level->open[0] ? self->rows : 0;
  int32_t end = level->open[0] < level->open[1] ? self->rows : self->lines;
  int32_t best = first;
  float least = 1e30F;
  for (int32_t line = first; line < end; line++) {
    if (level->free_on[line] == 1) return line;
    float score = (float)level->free_on[line] * self->lightness[line];
    if (level->free_on[line] && score < least) {
      least = score;
      best = line;
    }
  }
  return best;
}

/* The square that would strike the fewest others. */
static int32_t choose_square(const LineFilling *self, const Level *level, int32_t line) {
  const Word *on_line = set_in(self, self->on_line, line);
  int32_t best = 0;
  int32_t least = INT32_MAX;
  for (int32_t w = 0; w < self->words; w++)
    for (Word left = level->free[w] & on_line[w]; left; left &= left - 1) {
      int32_t square = w * 64 + lowest_bit(left);
      if (level->free_on[line] == 1) return square;
      const Word *conflicts = set_in(self, self->conflicts, square);
      int32_t struck = 0;
      for (int32_t k = 0; k < self->words; k++) struck += bit_count(level->free[k] & conflicts[k]);
      if (struck >= least) continue;
      least = struck;
      best = square;
    }
  context_of(self)->work += level->free_on[line] * self->words;
  return best;
}

/* Takes one square, or backtracks. The depth falls below 0 when the target is refuted. */
static void advance(LineFilling *self) {
  Level *level = &self->levels[self->depth];
  if (!propagate(self, level, self->depth)) {
    if (--self->depth >= 0) strike(self, level - 1, level[-1].taken);
    return;
  }
  int32_t square = choose_square(self, level, choose_line(self, level));
  if (take(self, square)) {
    self->depth++;
    return;
  }
  strike(self, level, square);
  if (++self->failures < self->restart_at) return;
  /* What has been struck at depth 0 stays struck. */
  self->depth = self->scarce_count = 0;
  self->restart_gap *= 2;
  self->restart_at += self->restart_gap;
}

static void aim(LineFilling *self, int32_t target) {
  Level *root = self->levels;
  self->target = target;
  self->depth = self->scarce_count = 0;
  self->failures = 0;
  self->restart_at = self->restart_gap = FIRST_RESTART;
  for (int32_t square = 0; square < self->graph->count; square++) set_bit(root->free, square);
  for (int32_t line = 0; line < self->lines; line++) {
    root->free_on[line] = 0;
    self->lightness[line] = 1;
  }
  for (int32_t end = 0; end < 2 * self->graph->count; end++) root->free_on[self->line_of[end]]++;
  root->open[0] = self->rows;
  root->open[1] = self->lines - self->rows;
}

static void prepare(LineFilling *self, const Graph *graph, int32_t deepest) {
  self->graph = graph;
  self->words = words_for(graph->count);
  self->rows = graph->segments[0].count;
  self->lines = self->rows + graph->segments[1].count;
  self->lightness = NEW(self, float, self->lines);
  self->line_of = NEW(self, int32_t, 2 * graph->count);
  self->on_line = NEW(self, Word, self->lines * self->words);
  self->common = NEW(self, Word, self->words);
  self->scarce = NEW(self, int32_t, (SCARCE + 1) * self->lines + 1);
  self->levels = NEW(self, Level, deepest + 1);
  Word *free = NEW(self, Word, (int64_t)(deepest + 1) * self->words);
  uint16_t *free_on = NEW(self, uint16_t, (int64_t)(deepest + 1) * self->lines);
  if (!free_on) return;
  for (int32_t depth = 0; depth <= deepest; depth++, free += self->words, free_on += self->lines)
    self->levels[depth] = (Level){.free = free, .free_on = free_on};
  for (int32_t square = 0; square < graph->count; square++) {
    self->line_of[square] = graph->segments[0].of[square];
    self->line_of[graph->count + square] = self->rows + graph->segments[1].of[square];
  }
  for (int32_t end = 0; end < 2 * graph->count; end++)
    set_bit(set_in(self, self->on_line, self->line_of[end]), end % graph->count);
}

static int32_t target_of(const Placing *placing) {
  return (int32_t)(placing->goal ? placing->goal : placing->bound);
}

static bool is_promising(const Placing *placing) {
  const Segments *segments = placing->graph->segments;
  return !is_settled(placing) &&
         MIN(segments[0].count, segments[1].count) - target_of(placing) <= MOST_SPARE_LINES;
}

static bool applies(const Placing *placing) {
  const Graph *graph = placing->graph;
  return uses(context_of(graph), NA_SHORTCUT_LINE_FILLING) && graph->count <= LARGEST_GRAPH &&
         graph->shape->lines >= 2 && shape_includes(graph->shape, "R") &&
         graph->segments[0].count <= graph->board.rows + MOST_SPARE_LINES && is_promising(placing);
}

static bool fill_lines(LineFilling *self, Placing *placing) {
  const Graph *graph = placing->graph;
  BEGIN;
  if (!applies(placing)) FINISH;
  prepare(self, graph, target_of(placing));

  AWAIT(adjacency_bits(self, &self->packing, &self->conflicts, graph, (Span){NULL, graph->count},
                       NULL));
  while (is_promising(placing)) {
    aim(self, target_of(placing));
    while (self->depth >= 0 && self->depth < self->target && self->target <= placing->bound) {
      advance(self);
      placing->nodes++;
      PAUSE(60 + 2 * self->lines + 3 * self->words);
    }
    if (self->depth < 0) lower_bound_to(placing, "line-filling", self->target - 1);
    if (self->depth != self->target || !offer(placing, "line-filling", self->target, false))
      continue;
    for (int32_t depth = 0; depth < self->target; depth++)
      add_square(placing, graph->squares[self->levels[depth].taken]);
  }
  END;
}

DEFINE_ROUTINE(LINE_FILLING, LineFilling, fill_lines);
