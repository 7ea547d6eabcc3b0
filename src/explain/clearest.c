#include "explain/clearest.h"

#include "explain/lines.h"

enum {
  STEP_WEIGHT = 40, /* a step takes as long to read as this many open squares */
  MOST_TRIES = 60,
  FEW_STEPS = 6 /* an argument this short is never too long */
};

typedef struct {
  Claim claim;
  Argument *found;
  int32_t tries;
  int64_t work_end;
} Trying;

static int64_t reading_effort(const Dense *dense, const Argument *argument) {
  return (int64_t)STEP_WEIGHT * argument->steps.length +
         count_set(argument->open.bits.at, argument->open.count * dense->words);
}

static void keep(Argument **best, Argument *found, bool is_better) {
  release(is_better ? *best : found);
  if (is_better) *best = found;
}

static bool is_one_picture(const Argument *argument) {
  return argument && argument->steps.length == 1;
}

/* Resumable: the shortest in any cliques, with patches and without. */
static bool argue_briefly(Arguing *arguing, const Claim *claim, int64_t work, Argument **best) {
  FRAME(Trying, arguing);
  const Dense *dense = dense_of(arguing);
  BEGIN;
  self->work_end = ctx->work + work;
  for (; self->tries < MOST_TRIES && (self->tries < 2 || ctx->work < self->work_end) &&
         !is_one_picture(*best);
       self->tries++) {
    self->claim =
        (Claim){.open = claim->open, .most = claim->most, .with_patches = self->tries % 2 == 0};
    self->claim.longest = *best ? MIN((*best)->steps.length + 1, claim->longest) : claim->longest;
    AWAIT(argue(arguing, &self->claim, &self->found));
    if (self->found)
      keep(best, self->found,
           !*best || reading_effort(dense, self->found) < reading_effort(dense, *best));
  }
  END;
}

/* Whether the group fills a rectangle, or is a pair. */
static bool is_block(const Graph *graph, const Word *group) {
  int32_t words = words_for(graph->count);
  Board low = graph->board;
  Board high = {0};
  FOR_BITS (vertex, group, words) {
    low.rows = MIN(low.rows, row_of(graph->squares[vertex]));
    low.cols = MIN(low.cols, col_of(graph->squares[vertex]));
    high.rows = MAX(high.rows, row_of(graph->squares[vertex]));
    high.cols = MAX(high.cols, col_of(graph->squares[vertex]));
  }
  int32_t count = count_set(group, words);
  return count <= 2 || count == (int64_t)(high.rows - low.rows + 1) * (high.cols - low.cols + 1);
}

static bool has_odd_shapes(const Arguing *arguing, const Argument *argument) {
  const Dense *dense = dense_of(arguing);
  for (int32_t i = 0; i < argument->groups.count; i++) {
    const Word *group = set_at(dense, &argument->groups, i);
    if (!is_block(graph_of(arguing), group) && !line_through(dense, group)) return true;
  }
  return false;
}

/* Everyone argues about these by rows and columns. */
static bool are_plain_queens(const Graph *graph) {
  return shape_is(graph->shape, "Q") && !(graph->features & (WALLS | JOINED_EDGES));
}

/* How many steps an argument in this style may take, when `shortest` is known. */
static int32_t affordable(const Arguing *arguing, Style style, const Argument *shortest) {
  int32_t steps = shortest ? shortest->steps.length : LONGEST_BY_LINES;
  if (style == ONE_FAMILY && are_plain_queens(graph_of(arguing))) return LONGEST_BY_LINES;
  if (is_one_picture(shortest) && !has_odd_shapes(arguing, shortest)) return 0;
  return MAX(MAX(steps, FEW_STEPS), MIN(2 * steps, LONGEST_BY_LINES));
}

bool argue_clearly(Arguing *arguing, const Claim *claim, int64_t work, Argument **best) {
  static const Style STYLES[] = {ALL_FAMILIES, ONE_FAMILY, ALL_FAMILIES};
  FRAME(Trying, arguing);
  BEGIN;
  AWAIT(argue_briefly(arguing, claim, work, best));
  for (; dense_of(arguing)->family_count && !self->found && self->tries < LENGTH(STYLES);
       self->tries++) {
    self->claim = (Claim){.open = claim->open, .most = claim->most, .style = STYLES[self->tries]};
    self->claim.longest =
        self->tries ? MIN(claim->longest, affordable(arguing, self->claim.style, *best)) : 1;
    AWAIT(argue(arguing, &self->claim, &self->found));
  }
  if (self->found) keep(best, self->found, true);
  END;
}
