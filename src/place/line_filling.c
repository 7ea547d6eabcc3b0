/* Pieces that include the rook, when nearly every row and column might be filled. Tries for the
 * bound itself, and lowers the bound by one each time that is refuted.
 *
 * A depth-first search on bit sets. It branches on the line with the fewest free squares per past
 * failure, takes a square of it or strikes that square, and fails when fewer rows or fewer columns
 * have a free square than there are pieces to place. */
#include <string.h>

#include "base/numbers.h"
#include "place/placing.h"

enum {
  LARGEST_GRAPH = 12000,
  MOST_SPARE_LINES = 2,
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
  int32_t *line_of; /* each square's row, then each one's column */
  Lists on_line;
  Packing *packing;
  Level *levels;
  float *lightness; /* 1 / (1 + failures) of each line */
  int64_t failures, restart_at, restart_gap;
  Random random;
} LineFilling;

static bool is_viable(const LineFilling *self, const Level *level, int32_t depth) {
  return MIN(level->open[0], level->open[1]) >= self->target - depth;
}

static void blame(LineFilling *self, int32_t line) {
  self->lightness[line] /= 1 + self->lightness[line];
}

/* Returns a line that this empties, or -1. */
static inline int32_t uncount(const LineFilling *self, Level *level, int32_t square) {
  int32_t row = self->line_of[square];
  int32_t col = self->line_of[self->graph->count + square];
  bool row_emptied = !--level->free_on[row];
  bool col_emptied = !--level->free_on[col];
  level->open[0] -= row_emptied;
  level->open[1] -= col_emptied;
  return row_emptied ? row : col_emptied ? col : -1;
}

static void strike(LineFilling *self, Level *level, int32_t square) {
  clear_bit(level->free, square);
  uncount(self, level, square);
}

/* Fills the next level, and says whether the target is still within reach there. */
static bool take(LineFilling *self, int32_t square) {
  Level *from = &self->levels[self->depth];
  Level *to = from + 1;
  const Word *conflicts = self->conflicts + (size_t)square * (size_t)self->words;
  int32_t own_row = self->line_of[square];
  int32_t own_col = self->line_of[self->graph->count + square];
  from->taken = square;
  memcpy(to->free_on, from->free_on, (size_t)self->lines * sizeof *to->free_on);
  memcpy(to->open, from->open, sizeof to->open);
  int32_t emptied = -1;
  for (int32_t w = 0; w < self->words; w++) {
    to->free[w] = from->free[w] & ~conflicts[w];
    for (Word lost = from->free[w] & conflicts[w]; lost; lost &= lost - 1) {
      int32_t line = uncount(self, to, w * 64 + lowest_bit(lost));
      emptied = MAX(emptied, line);
    }
  }
  strike(self, to, square);
  if (is_viable(self, to, self->depth + 1)) return true;
  if (emptied >= 0) blame(self, emptied);
  blame(self, from->free_on[own_row] < from->free_on[own_col] ? own_row : own_col);
  return false;
}

/* Only a family with no line to spare forces anything, so such a one is preferred. */
static int32_t choose_line(const LineFilling *self, const Level *level) {
  int32_t first = level->open[1] < level->open[0] ? self->rows : 0;
  int32_t end = level->open[0] < level->open[1] ? self->rows : self->lines;
  int32_t best = first;
  float least = 1e30F;
  for (int32_t line = first; line < end; line++) {
    if (level->free_on[line] == 1) return line;
    float score = (float)(uint16_t)(level->free_on[line] - 1) * self->lightness[line];
    if (level->free_on[line] && score < least) {
      least = score;
      best = line;
    }
  }
  return best;
}

/* The square whose crossing line has the fewest others, with ties at random. */
static int32_t choose_square(LineFilling *self, const Level *level, int32_t line) {
  int32_t best = 0;
  int32_t least = INT32_MAX;
  FOR_EACH (end, list_at(&self->on_line, line)) {
    int32_t square = line < self->rows ? end : end - self->graph->count;
    if (!has_bit(level->free, square)) continue;
    int32_t crossing = self->line_of[line < self->rows ? self->graph->count + square : square];
    int32_t score = level->free_on[crossing] * 64 + random_below(&self->random, 128);
    if (score >= least) continue;
    least = score;
    best = square;
  }
  return best;
}

/* Takes one square, or backtracks. The depth falls below 0 when the target is refuted. */
static void advance(LineFilling *self) {
  Level *level = &self->levels[self->depth];
  if (!is_viable(self, level, self->depth)) {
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
  self->depth = 0;
  self->restart_gap *= 2;
  self->restart_at += self->restart_gap;
}

static void aim(LineFilling *self, int32_t target) {
  Level *root = self->levels;
  self->target = target;
  self->depth = 0;
  self->failures = 0;
  self->restart_at = self->restart_gap = FIRST_RESTART;
  for (int32_t square = 0; square < self->graph->count; square++) set_bit(root->free, square);
  for (int32_t line = 0; line < self->lines; line++) {
    root->free_on[line] = (uint16_t)list_at(&self->on_line, line).length;
    self->lightness[line] = 1;
  }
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
  AWAIT(lists_by_label(self, &self->packing, &self->on_line, self->line_of, 2 * graph->count,
                       self->lines));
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

DEFINE_METHOD(LINE_FILLING, LineFilling, fill_lines);
