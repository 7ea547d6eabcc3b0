/* The hint task: the easiest deduction toward a solution. The reader's pieces come as given ones,
 * and their crosses as holes. The LIST has the squares of one way to finish. It outputs nothing if
 * the board is too large, or no argument was found. */
#include "explain/clearest.h"
#include "explain/output.h"
#include "puzzle/logic.h"

enum { LARGEST_HINTED = 1024, WORK_FOR_SHORTER = 3000000, MOST_WORK = 600000000 };

/* Arguments are sought in each of these ways in turn. With no piece forced, only the first
 * EASY_WAYS are of help. */
static const struct {
  Style style;
  int32_t longest;
} WAYS[] = {{ALL_FAMILIES, 1}, {ONE_FAMILY, 6},   {ANY_CLIQUES, 1},
            {ONE_FAMILY, 12},  {ANY_CLIQUES, 3},  {ANY_CLIQUES, 6},
            {ANY_CLIQUES, 12}, {ANY_CLIQUES, 30}, {ANY_CLIQUES, 200}};
enum { EASY_WAYS = 3, LONGEST_FOR_PLAINNESS = 12 };

typedef struct {
  Graph *graph;
  Dense *dense;
  Logic *logic;
  Arguing *arguing;
  Claim claim;
  Argument *found, *best;
  Word *in_some, *in_all; /* of the solutions that have been seen */
  Word *rest, *seen;
  int32_t vertex, target;
  int64_t work_end;
} Hint;

static bool read_solution(Hint *self, const Task *task) {
  self->logic = new_logic(self, self->dense);
  self->arguing = new_arguing(self, self->dense, self->graph);
  Word **sets[] = {&self->in_some, &self->in_all, &self->rest, &self->seen};
  for (int32_t i = 0; i < LENGTH(sets); i++) *sets[i] = new_set(self, self->dense);
  if (!self->seen) return false;
  for (int32_t i = 0; i + 1 < task->list_length; i += 2) {
    Square square = listed_square(task, i);
    if (!require_on_board(task->problem, THING_SOLUTION, square)) return false;
    if (vertex_on(self->graph, square) < 0)
      return fail(context_of(self), NA_STATUS_INVALID, SAY(SOLUTION_NOT_FREE, square));
    set_bit(self->in_some, vertex_on(self->graph, square));
  }
  copy_set(self->in_all, self->in_some, self->dense->words);
  copy_set(self->logic->open, self->dense->all, self->dense->words);
  self->logic->left = count_set(self->in_some, self->dense->words);
  return self->logic->left || fail(context_of(self), NA_STATUS_INVALID, SAY(EMPTY_SOLUTION));
}

static void output_hint(Task *task, NaHintKind reason, int32_t about) {
  OUTPUT_RECORD(task, (NaHint){.head.kind = NA_RECORD_HINT, .reason = reason, .about = about});
}

static bool output_deduction(Hint *self, Task *task) {
  static const NaHintKind KINDS[] = {
      [SINGLE] = NA_HINT_SINGLE, [BLOCKING] = NA_HINT_BLOCKING, [CONFINED] = NA_HINT_CONFINED};
  const Logic *logic = self->logic;
  Reason reason = deduce(self->logic);
  if (reason <= DEAD_END) return false;
  output_hint(task, KINDS[reason], count_set(logic->lines[0], self->dense->words));
  output_set(task, self->graph, logic->targets);
  for (int side = 0; side <= (reason == CONFINED); side++) {
    const Sets *family = &self->dense->families[logic->families[side]];
    for (int32_t i = 0; i < 2 * family->count; i++)
      if (has_bit(logic->lines[side], i % family->count) == (i < family->count))
        output_group(task, self->graph, set_at(self->dense, family, i % family->count));
  }
  return true;
}

static bool has_tight_family(const Hint *self) {
  for (int32_t i = 0; i < self->dense->family_count; i++)
    if (self->dense->families[i].count == self->logic->left) return true;
  return false;
}

/* The groups of a one-step argument, each without what earlier ones have. */
static void add_family(Hint *self) {
  Dense *dense = self->dense;
  Sets *family = &dense->families[dense->family_count++];
  copy_set(self->rest, dense->all, dense->words);
  for (int32_t i = 0; i < self->found->groups.count; i++) {
    Word *group = push_set(dense, dense, family, set_at(dense, &self->found->groups, i));
    intersect(group, self->rest, dense->words);
    subtract(self->rest, group, dense->words);
  }
}

/* Claims that the vertex is in every solution or, if it is not known to be, in none. */
static void pose(Hint *self, int32_t vertex, int32_t longest) {
  bool is_forced = has_bit(self->in_all, vertex);
  copy_set(self->rest, self->dense->all, self->dense->words);
  if (is_forced) clear_bit(self->rest, vertex);
  else close_around(self->dense, self->rest, vertex);
  self->claim =
      (Claim){.open = self->rest, .most = self->logic->left - 2 + is_forced, .longest = longest};
}

static bool is_in_doubt(const Hint *self, int32_t vertex) {
  return has_bit(self->in_all, vertex) || !has_bit(self->in_some, vertex);
}

/* Looks for a solution that shows the claim about the vertex to be false. */
static void test_claim(Hint *self, int32_t vertex) {
  pose(self, vertex, 0);
  if (fits(self->dense, self->rest, self->claim.most + 1, self->seen) != FITS) return;
  if (!has_bit(self->in_all, vertex)) set_bit(self->seen, vertex);
  unite(self->in_some, self->seen, self->dense->words);
  intersect(self->in_all, self->seen, self->dense->words);
}

/* Of two arguments, the one with fewer steps; then one that places a piece; then fewer squares. */
static int64_t effort_of(const Hint *self, const Argument *argument, int32_t vertex) {
  return ((int64_t)argument->steps.length << 32) + (has_bit(self->in_all, vertex) ? 0 : 1 << 30) +
         count_set(argument->open.bits.at, argument->open.count * self->dense->words);
}

static void keep_easier(Hint *self) {
  bool is_easier = !self->best || effort_of(self, self->found, self->vertex) <
                                      effort_of(self, self->best, self->target);
  release(is_easier ? self->best : self->found);
  if (!is_easier) return;
  self->best = self->found;
  self->target = self->vertex;
}

/* Resumable: the easiest argument about any square, as `best`. */
static bool argue_about_any(Hint *hint) {
  FRAME(Loop, hint);
  const Dense *dense = hint->dense;
  BEGIN;
  hint->work_end = ctx->work + MOST_WORK;
  for (hint->vertex = 0; hint->vertex < dense->count && ctx->work < hint->work_end;
       hint->vertex++) {
    if (is_in_doubt(hint, hint->vertex)) test_claim(hint, hint->vertex);
    PAUSE(10);
  }
  for (;
       !hint->best && self->i < (count_set(hint->in_all, dense->words) ? LENGTH(WAYS) : EASY_WAYS);
       self->i++)
    for (hint->vertex = 0; hint->vertex < dense->count && ctx->work < hint->work_end;
         hint->vertex++) {
      if (!is_in_doubt(hint, hint->vertex)) continue;
      pose(hint, hint->vertex, hint->best ? hint->best->steps.length : WAYS[self->i].longest);
      hint->claim.style = WAYS[self->i].style;
      AWAIT(argue(hint->arguing, &hint->claim, &hint->found));
      if (hint->found) keep_easier(hint);
    }
  END;
}

bool hint_task(Task *task) {
  FRAME(Hint, task);
  BEGIN;
  self->graph = NEW(self, Graph, 1);
  AWAIT(require_piece(task->problem) && graph_of_problem(self->graph, task->problem));
  if (self->graph->count > LARGEST_HINTED) FINISH;
  AWAIT(dense_of_graph(self, &self->dense, self->graph));
  if (!read_solution(self, task) || output_deduction(self, task)) FINISH;

  /* A piece that has no lines may have groups that serve as well. */
  if (!has_tight_family(self)) {
    self->claim = (Claim){.open = self->dense->all, .most = self->logic->left, .longest = 1};
    AWAIT(argue(self->arguing, &self->claim, &self->found));
    if (self->found) add_family(self);
    if (failed(ctx) || (self->found && output_deduction(self, task))) FINISH;
    self->dense->family_count = self->graph->family_count;
  }

  AWAIT(argue_about_any(self));
  if (!self->best && !count_set(self->in_all, self->dense->words))
    output_hint(task, NA_HINT_OPEN, 0);
  if (!self->best) FINISH;
  if (self->claim.style == ANY_CLIQUES) {
    pose(self, self->target, MAX(self->best->steps.length, LONGEST_FOR_PLAINNESS));
    AWAIT(argue_clearly(self->arguing, &self->claim, WORK_FOR_SHORTER, &self->best));
  }
  output_hint(task, has_bit(self->in_all, self->target) ? NA_HINT_FORCED : NA_HINT_EXCLUDED, 0);
  output_square(task, self->graph->squares[self->target]);
  output_argument(task, self->graph, self->dense, self->best);
  END;
}
