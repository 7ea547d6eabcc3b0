#include "graph/kinds.h"

typedef struct {
  Problem *problem; /* with the present kind as its piece */
  Graph *graph;
} Gathering;

static bool pose(Gathering *self, Kinds *kinds, const int32_t *pair) {
  const Problem *problem = kinds->problem;
  if (pair[0] < 0 || pair[0] >= problem->type_count || pair[1] < 0)
    return fail(context_of(self), NA_STATUS_INVALID, SAY(BAD_SET));
  if (kinds->count == MOST_KINDS)
    return fail(context_of(self), NA_STATUS_LIMIT, SAY(PAST_KINDS, MOST_KINDS));
  self->graph = NEW(kinds, Graph, 1);
  self->problem = NEW(kinds, Problem, 1);
  if (!self->problem) return false;
  *self->problem = *problem;
  self->problem->piece = &problem->types[pair[0]];
  shape_of(&self->problem->shape, self->problem->piece, problem->board);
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
