/* The count task: formulas first, which need no graph; then the optimum, if the count rests on it;
 * then the methods on the compiled rules; and last what each symmetry fixes, for a distinct count.
 */
#include "attack/conflicts.h"
#include "count/counting.h"
#include "place/chain.h"

enum { WORK_FOR_SMALLEST = 100000000 };

typedef METHOD(CountingMethod) Method;

static const Method FORMULAS[] = {
    {count_rooks, GIVEN | JOINED_EDGES},
    {count_pooks, 0},
    {count_few, MARKS},
};

static const Method COMPILED[] = {
    {count_few, ANY_GRAPH},
    {count_three, ANY_GRAPH},
    {count_queens, GIVEN | HOLES},
    {multiply_components, ANY_GRAPH | COVER},
};

/* Resumable: until one of them answers. */
static bool run_methods(Counting *counting, const Method *methods, int32_t count) {
  FRAME(Loop, counting);
  BEGIN;
  for (; self->i < count && !counting->method; self->i++)
    AWAIT(RUN_METHOD(methods[self->i], counting->task->problem->features, counting));
  END;
}

static void note_optimum(Counting *counting, Square square) {
  Board board = counting->task->problem->board;
  const int32_t *vertex_at = counting->needs ? counting->needs->set_on : counting->graph->vertex_at;
  if (on_board(board, row_of(square), col_of(square)) && vertex_at[cell_of(board, square)] >= 0)
    push_int(counting, &counting->optimum, vertex_at[cell_of(board, square)]);
  else fail(context_of(counting), NA_STATUS_INVALID, SAY(MAXIMUM_NOT_FREE, square));
}

/* The one that the chain has found, or that a lane has been given by the job it divides. */
static void adopt_optimum(Counting *counting, const Placing *found) {
  const Task *task = counting->task;
  int64_t size = found ? found->added : task->list_length / 2;
  if (counting->add == NA_ADD_MAX) counting->add = size;
  counting->is_optimum = counting->add == size;
  counting->group_of = found ? found->proof.group_of : NULL;
  for (int32_t i = 0; i < size; i++)
    note_optimum(counting, found ? nth_square(found, i) : listed_square(task, 2 * i));
}

typedef struct {
  Graph *graph;
  Chain *chain;
  int64_t turn_end;
  bool has_finished;
} Compiling;

/* Resumable. A bound from a formula spares a search that would take long to find no way. */
static bool compile_packing(Counting *counting) {
  FRAME(Compiling, counting);
  const Task *task = counting->task;
  BEGIN;
  self->graph = NEW(counting, Graph, 1);
  counting->graph = self->graph;
  AWAIT(graph_of_problem(self->graph, task->problem));
  if (counting->method || takes_any(counting->add)) FINISH;
  self->chain = chain_for_problem(counting, task->problem, self->graph);
  AWAIT(run_formulas(self->chain));
  if (counting->add > placing_of(self->chain)->bound) counting->method = "bound";
  if (counting->add != NA_ADD_MAX) FINISH;
  placing_of(self->chain)->wants_proof = uses(ctx, NA_SHORTCUT_TIGHT_GROUPS);
  if (!task->list_length) AWAIT(find_optimum(self->chain));
  adopt_optimum(counting, task->list_length ? NULL : placing_of(self->chain));
  END;
}

/* Resumable. The smallest cover says how few each component needs, and so how many it can have. A
 * count of a stated number can do without that, if it is slow to find. */
static bool compile_cover(Counting *counting) {
  FRAME(Compiling, counting);
  BEGIN;
  self->chain = chain_for_problem(counting, counting->task->problem, NULL);
  AWAIT(want_needs(placing_of(self->chain)));
  counting->needs = placing_of(self->chain)->needs;
  if (counting->needs->uncoverable && counting->add != NA_ADD_MAX) counting->method = "bound";
  if (counting->method || takes_any(counting->add)) FINISH;
  self->turn_end = counting->add == NA_ADD_MAX ? UNBOUNDED : ctx->work + WORK_FOR_SMALLEST;
  AWAIT_TURN(self->turn_end, self->has_finished,
             (counting->add == NA_ADD_MAX ? find_optimum : run_chain)(self->chain));
  const Placing *found = placing_of(self->chain);
  if (is_settled(found)) adopt_optimum(counting, found);
  else if (self->has_finished || found->bound > counting->add) counting->method = "bound";
  END;
}

static void pose(Counting *counting, Task *task) {
  int64_t parts = option(task, NA_OPTION_PARTS);
  Share share = {option(task, NA_OPTION_PART) + parts * option(task, NA_OPTION_LANE),
                 parts * option(task, NA_OPTION_LANES)};
  *counting = (Counting){.task = task, .add = option(task, NA_OPTION_ADD), .share = share};
  counting->tally = new_tally(counting, 0, 0);
  task->figures[NA_FIGURE_DIVISOR] = 1;
}

static void output_count(const Counting *counting, Task *task) {
  const Natural *ways = counting->tally.ways;
  int32_t sizes = counting->is_shared || !counting->share.index ? counting->tally.most + 1 : 0;
  while (sizes && !ways[sizes - 1].length) sizes--;
  for (int32_t size = 0; size < sizes; size++) {
    output_list(task, NA_RECORD_WAYS);
    output_items(task, ways[size].at, (size_t)ways[size].length * sizeof *ways->at);
  }
  task->method = counting->method;
  task->figures[NA_FIGURE_ADDED] = (double)counting->add;
  task->figures[NA_FIGURE_FRACTION] = 1;
}

bool count_task(Task *task) {
  FRAME(Counting, task);
  bool is_distinct = option(task, NA_OPTION_DISTINCT);
  BEGIN;
  AWAIT(require_countable(task) && require_no_conflicts(task->problem));
  simplify_set(task);
  pose(self, task);
  if (!self->tally.ways) return false;
  if (self->add == NA_ADD_SET) {
    AWAIT(count_mixed(self));
  } else if (task->problem->features & COVER) {
    AWAIT(compile_cover(self));
    /* No cover's count is divided. */
    if (self->share.index) self->method = "bound";
  } else {
    if (is_distinct && !require_visitable(task->problem)) return false;
    if (uses(ctx, NA_SHORTCUT_FORMULAS)) AWAIT(run_methods(self, FORMULAS, LENGTH(FORMULAS)));
    if (!self->method || is_distinct) AWAIT(compile_packing(self));
  }
  AWAIT(run_methods(self, COMPILED, LENGTH(COMPILED)));
  if (is_distinct && !self->share.index) AWAIT(add_fixed(self));
  output_count(self, task);
  END;
}
