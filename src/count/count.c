/* The count task: formulas first, which need no graph; then the maximum, if that is the number of
 * pieces; then the methods on the graph. */
#include "attack/cast.h"
#include "count/counting.h"
#include "place/chain.h"

static const Routine *const WITHOUT_GRAPH[] = {&ROOK_FORMULA, &POOK_RECURRENCE, &FEW_PIECES};
static const Routine *const ON_GRAPH[] = {&FEW_PIECES, &QUEENS, &PRODUCT};

typedef struct {
  int resume;
  Counting *counting;
  Cast *cast;
  Graph *graph;
  Chain *chain;
  int32_t index;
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

static bool count_step(Count *self, Task *task) {
  Counting *counting = self->counting;
  BEGIN;
  AWAIT(require_piece(task->problem) && require_no_conflicts(self, &self->cast, task->problem));
  if (!pose(self, task)) return false;
  counting = self->counting;
  for (self->index = 0;
       self->index < LENGTH(WITHOUT_GRAPH) && !counting->method && uses(ctx, NA_SHORTCUT_FORMULAS);
       self->index++)
    AWAIT(run_routine(self, WITHOUT_GRAPH[self->index], &self->state, counting));
  if (!counting->method) {
    counting->graph = self->graph = NEW(self, Graph, 1);
    AWAIT(graph_of_problem(self->graph, task->problem));
  }
  if (!counting->method && counting->add == NA_ADD_MAX) {
    self->chain = chain_for_problem(self, task->problem);
    AWAIT(find_most(self->chain));
    counting->maximum = self->chain->placing;
    counting->add = counting->maximum->added;
  }
  for (self->index = 0; self->index < LENGTH(ON_GRAPH) && !counting->method; self->index++)
    AWAIT(run_routine(self, ON_GRAPH[self->index], &self->state, counting));
  output(counting, task);
  END;
}

DEFINE_ROUTINE(COUNT_TASK, Count, count_step);
