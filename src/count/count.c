/* The count task: formulas first, which need no graph; then the maximum, if that is the number of
 * pieces; then the methods on the graph. */
#include "attack/conflicts.h"
#include "count/counting.h"
#include "place/chain.h"

static const Method FORMULAS[] = {
    {&ROOK_FORMULA, GIVEN | JOINED_EDGES},
    {&POOK_RECURRENCE, 0},
    {&FEW_PIECES, MARKS},
};

static const Method ON_GRAPH[] = {
    {&FEW_PIECES, ANY_GRAPH},
    {&QUEENS, GIVEN | HOLES},
    {&PRODUCT, ANY_GRAPH},
};

typedef struct {
  int resume;
  Counting *counting;
  Conflicts *conflicts;
  Graph *graph;
  Chain *chain;
  int32_t method;
  void *state;
} Count;

static bool pose(Count *self, Task *task) {
  int64_t parts = option(task, NA_OPTION_PARTS);
  int64_t lanes = option(task, NA_OPTION_LANES);
  if (option(task, NA_OPTION_PART) >= parts || option(task, NA_OPTION_LANE) >= lanes ||
      parts > MAX_SIDE || lanes > MAX_LIST)
    return fail(context_of(self), NA_STATUS_INVALID, "There is no part %l of %l.",
                option(task, NA_OPTION_PART) + 1, parts);
  self->counting = NEW(self, Counting, 1);
  if (!self->counting) return false;
  int64_t add = option(task, NA_OPTION_ADD);
  Share share = {option(task, NA_OPTION_PART) + parts * option(task, NA_OPTION_LANE),
                 parts * lanes};
  *self->counting = (Counting){.task = task, .add = add, .share = share};
  return true;
}

static void output(const Counting *counting, Task *task) {
  for (int32_t i = 0; (counting->is_shared || !counting->share.index) && i < counting->ways.length;
       i++)
    push_int(task, &task->numbers, (int32_t)counting->ways.at[i]);
  task->method = counting->method;
  task->figures[NA_FIGURE_ADDED] = (double)counting->add;
  task->figures[NA_FIGURE_FRACTION] = 1;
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
  counting->add = found ? found->added : task->list_length / 2;
  for (int32_t i = 0; i < counting->add; i++)
    note_maximum(counting, found ? nth_square(found, i)
                                 : square_at(task->list[2 * i], task->list[2 * i + 1]));
}

static bool run(Count *self, Method method) {
  return run_method(self, method, self->counting->task->problem->features, &self->state,
                    self->counting);
}

static bool count_step(Count *self, Task *task) {
  Counting *counting = self->counting;
  BEGIN;
  AWAIT(require_piece(task->problem) &&
        require_no_conflicts(self, &self->conflicts, task->problem));
  if (!pose(self, task)) return false;
  counting = self->counting;
  for (self->method = 0;
       self->method < LENGTH(FORMULAS) && !counting->method && uses(ctx, NA_SHORTCUT_FORMULAS);
       self->method++)
    AWAIT(run(self, FORMULAS[self->method]));
  if (!counting->method) {
    counting->graph = self->graph = NEW(self, Graph, 1);
    AWAIT(graph_of_problem(self->graph, task->problem));
  }
  if (!counting->method && counting->add == NA_ADD_MAX) {
    if (!task->list_length) {
      self->chain = chain_for_problem(self, task->problem, self->graph);
      AWAIT(find_most(self->chain));
    }
    adopt_maximum(counting, self->chain ? placing_of(self->chain) : NULL);
  }
  for (self->method = 0; self->method < LENGTH(ON_GRAPH) && !counting->method; self->method++)
    AWAIT(run(self, ON_GRAPH[self->method]));
  ASSERT(counting->method);
  output(counting, task);
  END;
}

DEFINE_ROUTINE(COUNT_TASK, Count, count_step);
