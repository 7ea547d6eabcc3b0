/* A Ferrers board but for some holes, by inclusion and exclusion. Put rooks on j of the holes, take
 * their rows and columns away, and what is left is a Ferrers board again. Its count is added if j
 * is even, and subtracted if it is odd.
 *
 * On a rectangle, what is left depends on j alone, and the frontier programme counts the ways for
 * each j. So there the holes may be many, if they fall into small or thin clusters. Elsewhere each
 * way is visited. */
#include "count/rook_board.h"
#include "search/frontier.h"

enum {
  MOST_VISITED_HOLES = 12,
  MOST_HOLES = 10000,
  LEAST_SQUARES = 30,
  DENSEST = 4 /* holes a line */
};

typedef struct {
  RookBoard *board; /* with the holes filled in, as its last squares */
  int32_t squares, holes, mark;
  bool is_rectangle;
  Frontier *frontier;
  Tally on_holes; /* for a rectangle; elsewhere it has only the one way for none */
  int32_t term, taken, size;
  Ints lengths;
  Tally sums[2]; /* of the even terms, and of the odd */
} AroundHoles;

/* The component's line through a hole, or -1. */
static int32_t line_through(const AroundHoles *self, const Component *component, Square hole,
                            int family) {
  const Graph *graph = component->graph;
  Move move = graph->shape->piece.moves[family];
  for (int way = 0; way < 2; way++, move = reversed(move))
    for (Ray ray = ray_from(graph->board, hole, move);
         ray_advances(&ray) && graph->vertex_at[ray.cell] != WALL_CELL;) {
      int32_t vertex = graph->vertex_at[ray.cell];
      if (vertex < 0) continue;
      int32_t place = component->local[vertex];
      return place < self->squares && component->members.at[place] == vertex
                 ? self->board->line_of[family].at[place]
                 : -1;
    }
  return -1;
}

static void fill_in(AroundHoles *self, const Component *component, Entry mark) {
  if (mark.value != NA_HOLE) return;
  int32_t lines[] = {line_through(self, component, mark.key, 0),
                     line_through(self, component, mark.key, 1)};
  if (lines[0] < 0 || lines[1] < 0) return;
  for (int family = 0; family < 2; family++) {
    push_int(self->board, &self->board->line_of[family], lines[family]);
    self->board->length[family][lines[family]]++;
  }
  self->holes++;
}

static int32_t line_of_hole(const AroundHoles *self, int32_t hole, int family) {
  return self->board->line_of[family].at[self->squares + hole] +
         (family ? self->board->lines[0] : 0);
}

/* Each stage takes a hole on the latest line that has any left, so that few lines are open at once.
 */
static FrontierPlan plan_holes(AroundHoles *self) {
  int32_t lines = self->board->lines[0] + self->board->lines[1];
  Stage *stages = NEW(self, Stage, self->holes);
  bool *is_done = NEW(self, bool, self->holes);
  int32_t *left = NEW(self, int32_t, lines);
  int32_t *opened_at = NEW(self, int32_t, lines);
  Word *bit_of = NEW(self, Word, lines);
  BitPool bits = {0};
  for (int32_t end = 0; bit_of && end < 2 * self->holes; end++)
    left[line_of_hole(self, end / 2, end % 2)]++;
  for (int32_t place = 0; bit_of && place < self->holes && !bits.overflowed; place++) {
    int32_t best = 0;
    for (int32_t hole = 0, latest = -1; hole < self->holes; hole++) {
      int32_t opened =
          MAX(opened_at[line_of_hole(self, hole, 0)], opened_at[line_of_hole(self, hole, 1)]);
      if (is_done[hole] || opened <= latest) continue;
      latest = opened;
      best = hole;
    }
    is_done[best] = true;
    stages[place] = (Stage){.pieces = 1, .room = self->holes};
    for (int family = 0; family < 2; family++) {
      int32_t line = line_of_hole(self, best, family);
      if (!bit_of[line]) bit_of[line] = claim_bit(&bits);
      opened_at[line] = place + 1;
      stages[place].barred_by |= bit_of[line];
      stages[place].sets |= bit_of[line];
      left[line]--;
      if (!left[line]) stages[place].expires |= bit_of[line];
    }
    bits.in_use &= ~stages[place].expires;
  }
  return (FrontierPlan){.stages = bits.overflowed ? NULL : stages,
                        .length = self->holes,
                        .most = self->on_holes.most};
}

/* Sets up the rows that are left for the present term: on a rectangle j, and elsewhere a set of
 * holes. False if it has no ways. */
static bool pose_term(AroundHoles *self, int32_t most) {
  const RookBoard *board = self->board;
  self->taken = self->is_rectangle ? self->term : bit_count((Word)self->term);
  self->lengths.length = 0;
  if (self->taken > most) return false;
  if (self->is_rectangle) {
    while (self->lengths.length < board->lines[0] - self->taken)
      self->lengths.at[self->lengths.length++] = board->lines[1] - self->taken;
    return self->on_holes.ways[self->taken].length;
  }
  Word holes = (Word)self->term;
  FOR_BITS (hole, &holes, 1)
    for (int32_t other = 0; other < hole; other++)
      if (has_bit(&holes, other) && (line_of_hole(self, hole, 0) == line_of_hole(self, other, 0) ||
                                     line_of_hole(self, hole, 1) == line_of_hole(self, other, 1)))
        return false;
  for (int32_t row = 0; row < board->lines[0]; row++) {
    int32_t length = board->length[0][row];
    int32_t as_long = 0;
    bool is_kept = true;
    for (int32_t other = 0; other < board->lines[0]; other++)
      as_long += board->length[0][other] >= length;
    FOR_BITS (hole, &holes, 1) {
      is_kept &= line_of_hole(self, hole, 0) != row;
      length -= board->length[1][line_of_hole(self, hole, 1) - board->lines[0]] >= as_long;
    }
    if (is_kept) append(&self->lengths, length);
  }
  context_of(self)->work += board->lines[0] * board->lines[0];
  return true;
}

static int32_t last_term(const AroundHoles *self) {
  return self->is_rectangle ? self->on_holes.most : (1 << self->holes) - 1;
}

/* Resumable: adds the present term to the even sum or the odd. */
static bool add_term(AroundHoles *holes, const Tally *wanted) {
  FRAME(Tally, holes);
  Tally *sum = &holes->sums[holes->taken % 2];
  BEGIN;
  *self = new_tally(self, 0, wanted->most - holes->taken);
  AWAIT(count_ferrers(self, span_of(holes->lengths), holes->board->lines[1],
                      wanted->fewest - holes->taken, self));
  for (holes->size = MAX(wanted->fewest, holes->taken); holes->size <= wanted->most;
       holes->size++) {
    natural_add_product(sum->ways, ways_of(sum, holes->size),
                        ways_of(self, holes->size - holes->taken),
                        ways_of(&holes->on_holes, holes->is_rectangle ? holes->taken : 0));
    PAUSE(10);
  }
  END;
}

static bool is_worth_filling(const Component *component, int32_t holes) {
  const Context *ctx = context_of(component);
  return uses(ctx, NA_SHORTCUT_HOLES) && holes && holes <= MOST_HOLES &&
         (component->members.length >= MAX(LEAST_SQUARES, holes) ||
          !uses(ctx, NA_SHORTCUT_SMALL_CASES));
}

/* Once the holes are filled in. They are no easier than the board, if they are as dense. */
static bool start_sums(AroundHoles *self, const Tally *wanted) {
  const RookBoard *board = self->board;
  if (!board || !self->holes || self->holes > DENSEST * MIN(board->lines[0], board->lines[1]) ||
      !is_ferrers(board))
    return false;
  self->is_rectangle = self->squares + self->holes == (int64_t)board->lines[0] * board->lines[1];
  self->on_holes = new_tally(self, 0, MIN(wanted->most, self->holes));
  self->lengths.at = NEW(self, int32_t, board->lines[0]);
  for (int odd = 0; odd < 2; odd++) self->sums[odd] = new_tally(self, wanted->fewest, wanted->most);
  if (failed(context_of(self))) return false;
  if (self->is_rectangle) self->frontier = new_frontier(self, plan_holes(self));
  else natural_set(self->on_holes.ways, self->on_holes.ways, 1);
  return self->is_rectangle ? self->frontier != NULL : self->holes <= MOST_VISITED_HOLES;
}

bool count_around_holes(Component *component) {
  FRAME(AroundHoles, component);
  const Problem *problem = component->counting->task->problem;
  Tally *tally = &component->tally;
  BEGIN;
  self->squares = component->members.length;
  if (is_worth_filling(component, problem->holes)) self->board = rook_board_of(self, component);
  for (; self->board && self->mark < problem->marks.length; self->mark++) {
    fill_in(self, component, problem->marks.at[self->mark]);
    PAUSE(40);
  }
  if (failed(ctx) || !start_sums(self, tally)) FINISH;
  if (self->frontier) AWAIT(run_frontier(self->frontier));
  if (self->frontier && !add_frontier_ways(self->frontier, self->on_holes.ways)) FINISH;
  for (; self->term <= last_term(self); self->term++) {
    report_fraction(component, (double)self->term / (last_term(self) + 1));
    if (pose_term(self, tally->most)) AWAIT(add_term(self, tally));
  }
  add_tally(tally, &self->sums[0], 1);
  for (int32_t size = tally->fewest; size <= tally->most && !failed(ctx); size++)
    natural_subtract(ways_of(tally, size), ways_of(&self->sums[1], size));
  component->method = "holes";
  END;
}
