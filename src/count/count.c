/* The count task: formulas first, which need no graph; then the maximum, if that is the number of
 * pieces; then the methods on the graph; and last what each symmetry fixes, for a distinct count.
 */
#include "attack/conflicts.h"
#include "count/fixed.h"
#include "place/chain.h"

typedef METHOD(CountingMethod) Method;

static const Method FORMULAS[] = {
    {count_rooks, GIVEN | JOINED_EDGES},
    {count_pooks, 0},
    {count_few, MARKS},
};

static const Method ON_GRAPH[] = {
    {count_few, ANY_GRAPH},
    {count_three, ANY_GRAPH},
    {count_queens, GIVEN | HOLES},
    {multiply_components, ANY_GRAPH},
};

typedef struct {
  Counting *counting;
  Graph *graph;
  Chain *chain;
  int32_t method;
} Count;

static bool pose(Count *self, Task *task) {
  int64_t parts = option(task, NA_OPTION_PARTS);
  int64_t lanes = option(task, NA_OPTION_LANES);
  self->counting = NEW(self, Counting, 1);
  if (!self->counting) return false;
  int64_t add = option(task, NA_OPTION_ADD);
  Share share = {option(task, NA_OPTION_PART) + parts * option(task, NA_OPTION_LANE),
                 parts * lanes};
  *self->counting = (Counting){.task = task, .add = add, .share = share};
  self->counting->tally = new_tally(self->counting, 0, 0);
  return self->counting->tally.ways;
}

static void note_maximum(Counting *counting, Square square) {
  const Graph *graph = counting->graph;
  if (on_board(graph->board, row_of(square), col_of(square)) && vertex_on(graph, square) >= 0)
    push_int(counting, &counting->maximum, vertex_on(graph, square));
  else
    fail(context_of(graph), NA_STATUS_INVALID,
         "The maximum that was given has %q, which is not free.", square);
}

/* The one that the chain has found, or that a lane has been given by the job it divides. */
static void adopt_maximum(Counting *counting, const Placing *found) {
  const Task *task = counting->task;
  counting->is_maximum = true;
  counting->group_of = found ? found->proof.group_of : NULL;
  counting->add = found ? found->added : task->list_length / 2;
  for (int32_t i = 0; i < counting->add; i++)
    note_maximum(counting, found ? nth_square(found, i)
                                 : square_at(task->list[2 * i], task->list[2 * i + 1]));
}

static bool run(Count *self, Method method) {
  return RUN_METHOD(method, self->counting->task->problem->features, self->counting);
}

/* A search would take long to find that there is no way. */
static void compare_with_formula(Count *self, Counting *counting) {
  if (counting->add > placing_of(self->chain)->bound) counting->method = "bound";
}

bool count_task(Task *task) {
  FRAME(Count, task);
  Counting *counting = self->counting;
  BEGIN;
  AWAIT(require_countable(task) && require_no_conflicts(task->problem));
  if (!pose(self, task)) return false;
  counting = self->counting;
  if (counting->add == NA_ADD_SET) AWAIT(run(self, (Method){count_mixed, ANY_GRAPH}));
  if (counting->add != NA_ADD_SET && option(task, NA_OPTION_DISTINCT) &&
      !require_visitable(task->problem))
    return false;
  for (self->method = 0;
       self->method < LENGTH(FORMULAS) && !counting->method && uses(ctx, NA_SHORTCUT_FORMULAS);
       self->method++)
    AWAIT(run(self, FORMULAS[self->method]));
  if (!counting->method || (counting->add != NA_ADD_SET && option(task, NA_OPTION_DISTINCT))) {
    counting->graph = self->graph = NEW(self, Graph, 1);
    AWAIT(graph_of_problem(self->graph, task->problem));
  }
  if (!counting->method) self->chain = chain_for_problem(self, task->problem, self->graph);
  RETURN_IF_FAILED;
  if (self->chain && counting->add > 0) {
    AWAIT(run_formulas(self->chain));
    compare_with_formula(self, counting);
  }
  if (self->chain && counting->add == NA_ADD_MAX) {
    placing_of(self->chain)->wants_proof = uses(ctx, NA_SHORTCUT_TIGHT_GROUPS);
    if (!task->list_length) AWAIT(find_most(self->chain));
    adopt_maximum(counting, task->list_length ? NULL : placing_of(self->chain));
  }
  for (self->method = 0; self->method < LENGTH(ON_GRAPH) && !counting->method; self->method++)
    AWAIT(run(self, ON_GRAPH[self->method]));
  if (option(task, NA_OPTION_DISTINCT) && !counting->share.index) AWAIT(add_fixed(counting));
  task->method = counting->method;
  output_count(task, counting->add,
               counting->is_shared || !counting->share.index ? &counting->tally : NULL);
  END;
}
