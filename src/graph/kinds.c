#include "graph/kinds.h"

typedef struct {
  Problem *problem; /* with the present kind as its piece */
  Graph *graph;
} Gathering;

/* A type, and its number of copies. */
static bool is_sound(const Problem *problem, const int32_t *pair) {
  return pair[0] >= 0 && pair[0] < problem->type_count && pair[1] >= 0;
}

int32_t simplify_set(Task *task) {
  int32_t only = -1;
  if (option(task, NA_OPTION_ADD) != NA_ADD_SET) return -1;
  for (int32_t kind = 0; kind < task->list_length / 2; kind++) {
    const int32_t *pair = task->list + 2 * (size_t)kind;
    if (!is_sound(task->problem, pair) || (pair[1] && only >= 0)) return -1;
    if (pair[1]) only = kind;
  }
  if (only < 0) return -1;
  const int32_t *pair = task->list + 2 * (size_t)only;
  Problem *problem = problem_with_piece(task, task->problem, pair[0]);
  if (!problem) return -1;
  task->problem = problem;
  task->options[NA_OPTION_ADD] = pair[1];
  task->list_length = 0;
  return only;
}

static bool pose(Gathering *self, Kinds *kinds, const int32_t *pair) {
  const Problem *problem = kinds->problem;
  if (!is_sound(problem, pair)) return fail(context_of(self), NA_STATUS_INVALID, SAY(BAD_SET));
  if (kinds->count == MOST_KINDS)
    return fail(context_of(self), NA_STATUS_LIMIT, SAY(PAST_KINDS, MOST_KINDS));
  self->graph = NEW(kinds, Graph, 1);
  self->problem = problem_with_piece(kinds, problem, pair[0]);
  if (!self->problem) return false;
  kinds->at[kinds->count] = (Kind){self->problem->piece, pair[1], self->graph};
  return true;
}

bool gather_kinds(Kinds *kinds, const Task *task, const Graph *graph) {
  FRAME(Gathering, kinds);
  BEGIN;
  kinds->problem = task->problem;
  kinds->grid = NEW(kinds, Grid, 1);
  AWAIT(lay_grid(kinds->grid, task->problem));
  if (option(task, NA_OPTION_ADD) != NA_ADD_SET) {
    kinds->at[kinds->count++] = (Kind){task->problem->piece, 0, graph};
    FINISH;
  }
  for (; kinds->count < task->list_length / 2; kinds->count++) {
    if (!pose(self, kinds, task->list + 2 * (size_t)kinds->count)) return false;
    AWAIT(graph_of_problem(self->graph, self->problem));
  }
  END;
}
