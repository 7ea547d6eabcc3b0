/* Backtracking, for any piece. The free squares lie in groups that hold one piece at most: a
 * rider's rows, or else single squares. Each piece tries the groups after the last piece's, for as
 * long as enough are left. N queens on an empty board is the same search, under its usual listing.
 */
#include "place/chain.h"
#include "steps/teller.h"

/* A piece that has been placed. */
typedef struct {
  int32_t vertex;
  int64_t found_before;
} Choice;

typedef struct {
  Task *task;
  Graph *graph;
  Chain *chain;
  bool has_rows, is_queens, wants_all;
  bool is_asked;    /* for a number or for all, so that each arrangement is a step */
  int32_t *strikes; /* how many of the placed pieces each vertex is in conflict with */
  int32_t *struck_by;
  Choice *chosen;
  int32_t placed, vertex; /* the next to try */
  int64_t wanted, found, looks;
  bool is_over;
} Search;

/* Whether the first family is the rows' segments, each a run of vertices. One that comes round to a
 * wall is not. */
static bool has_rows_in_order(const Graph *graph) {
  return graph->shape->lines && same_step(graph->shape->piece.moves[0], (Move){0, 1, 0}) &&
         !(graph->features & WALLS && graph->features & JOINED_EDGES);
}

/* One past the last vertex gives the number of groups. */
static int32_t group_of(const Search *self, int32_t vertex) {
  if (!self->has_rows) return vertex;
  const Partition *rows = self->graph->families;
  return vertex < self->graph->count ? rows->of[vertex] : rows->count;
}

/* Those of the call that places a piece after `depth` others, while it is at `vertex`. */
static void tell_variables(const Search *self, int32_t depth, int32_t vertex, Square square) {
  Task *task = self->task;
  if (!self->is_queens) {
    tell_count(task, NA_VARIABLE_G, group_of(self, vertex));
    tell_count(task, NA_VARIABLE_NEED, self->wanted - depth);
  }
  if (self->is_queens || square)
    tell_index(task, NA_VARIABLE_ROW, square ? row_of(square) : depth + 1);
  if (square) tell_index(task, NA_VARIABLE_COL, col_of(square));
}

static void tell_globals(const Search *self) {
  Task *task = self->task;
  if (self->wants_all) tell_count(task, NA_VARIABLE_COUNT, self->found);
  if (!self->is_queens || !is_small(self->graph->board)) return;
  tell_list(task, NA_VARIABLE_QUEEN, NA_SHAPE_BY_ROW, NA_UNIT_INDEX);
  for (int32_t i = 0; i < self->wanted; i++)
    tell_item(task, i < self->placed ? col_of(self->graph->squares[self->chosen[i].vertex]) : 0);
}

static void tell_step(const Search *self, Step step, Message message) {
  if (!tell(self->task, step, message)) return;
  if (step.kind != NA_STEP_START && step.kind != NA_STEP_DONE)
    tell_variables(self, self->placed - (step.kind == NA_STEP_PLACE), self->vertex, step.square);
  tell_globals(self);
}

static void strike_around(Search *self, int32_t vertex, int32_t change) {
  FOR_EACH (other, neighbours(self->graph, vertex)) {
    if (!self->strikes[other]) self->struck_by[other] = vertex;
    self->strikes[other] += change;
  }
}

static void start_call(Search *self) {
  int64_t need = self->wanted - self->placed;
  Step call = {.kind = NA_STEP_LINE, .label = NA_LABEL_CALL};
  if (!need) tell_step(self, call, SAY(BACKTRACKING_LAST_CALL));
  else if (self->is_queens) tell_step(self, call, SAY(BACKTRACKING_ROW_CALL, self->placed + 1));
  else tell_step(self, call, SAY(BACKTRACKING_CALL, need));
  if (need) return;
  self->found++;
  self->is_over = !self->wants_all;
  tell_step(self,
            (Step){.kind = self->is_asked ? NA_STEP_FOUND : NA_STEP_LINE, .label = NA_LABEL_FOUND},
            self->wants_all ? SAY(BACKTRACKING_FOUND_NTH, self->found) : SAY(BACKTRACKING_FOUND));
}

static void try_square(Search *self) {
  const Square *squares = self->graph->squares;
  int32_t vertex = self->vertex;
  Square square = squares[vertex];
  self->looks++;
  if (self->strikes[vertex]) {
    Square by = squares[self->struck_by[vertex]];
    tell_step(self, (Step){NA_STEP_SKIP, NA_LABEL_SKIP, square, by},
              SAY(BACKTRACKING_SKIP, square, by));
    self->vertex++;
    return;
  }
  self->chosen[self->placed++] = (Choice){vertex, self->found};
  strike_around(self, vertex, 1);
  tell_step(self, (Step){.kind = NA_STEP_PLACE, .label = NA_LABEL_PLACE, .square = square},
            SAY(BACKTRACKING_PLACE, square, self->placed, self->wanted));
  while (group_of(self, self->vertex) == group_of(self, vertex)) self->vertex++;
  start_call(self);
}

static Message why_taken_back(const Search *self, Choice choice) {
  const Square *squares = self->graph->squares;
  Square square = squares[choice.vertex];
  if (self->found > choice.found_before) return SAY(BACKTRACKING_MORE, square);
  if (!self->has_rows || self->graph->features & WALLS)
    return SAY(BACKTRACKING_SPENT, self->wanted, square);
  return SAY(BACKTRACKING_ROW_SPENT, row_of(squares[self->vertex - 1]), self->wanted, square);
}

static void end_call(Search *self) {
  if (self->placed < self->wanted)
    tell_step(self, (Step){.kind = NA_STEP_LINE, .label = NA_LABEL_FAIL}, SAY(BACKTRACKING_FAIL));
  self->is_over = !self->placed;
  if (self->is_over) return;
  Choice choice = self->chosen[--self->placed];
  Message why = why_taken_back(self, choice);
  Square square = self->graph->squares[choice.vertex];
  self->vertex = choice.vertex;
  strike_around(self, choice.vertex, -1);
  tell_step(self, (Step){.kind = NA_STEP_REMOVE, .label = NA_LABEL_REMOVE, .square = square}, why);
  self->vertex++;
}

static bool has_square_to_try(const Search *self) {
  int32_t groups_left = group_of(self, self->graph->count) - group_of(self, self->vertex);
  return self->placed < self->wanted && self->placed + groups_left >= self->wanted;
}

static Message opening(const Search *self) {
  if (self->wants_all) return SAY(BACKTRACKING_START_ALL, self->wanted);
  return SAY(BACKTRACKING_START, self->wanted);
}

static Message ending(const Search *self) {
  if (!self->found) return SAY(BACKTRACKING_NONE, self->wanted, self->looks);
  if (self->wants_all) return SAY(BACKTRACKING_DONE_ALL, self->found, self->looks);
  return SAY(BACKTRACKING_DONE, self->placed, self->looks);
}

static void prepare(Search *self, Task *task) {
  const Problem *problem = task->problem;
  Board board = problem->board;
  self->task = task;
  self->wanted = self->chain ? placing_of(self->chain)->added : option(task, NA_OPTION_ADD);
  self->wants_all = option(task, NA_OPTION_ALL);
  self->is_asked = self->wants_all || !self->chain;
  self->has_rows = has_rows_in_order(self->graph);
  self->is_queens = !problem->features && board.rows == board.cols && is_rider(problem->piece) &&
                    self->wanted == board.rows && shape_is(&problem->shape, "Q");
  self->strikes = NEW(self, int32_t, self->graph->count);
  self->struck_by = NEW(self, int32_t, self->graph->count);
  self->chosen = NEW(self, Choice, self->graph->count);
  task->method = self->is_queens ? "queens" : "backtracking";
}

/* Resumable: the figures say how it stands meanwhile. */
static bool find_most(Chain *chain, Task *task) {
  bool is_found = find_optimum(chain);
  task->figures[NA_FIGURE_ADDED] = is_found ? 0 : (double)placing_of(chain)->added;
  task->figures[NA_FIGURE_BOUND] = is_found ? 0 : (double)placing_of(chain)->bound;
  return is_found;
}

bool trace_backtracking(Task *task) {
  FRAME(Search, task);
  BEGIN;
  self->graph = NEW(self, Graph, 1);
  AWAIT(graph_of_problem(self->graph, task->problem));
  if (option(task, NA_OPTION_ADD) == NA_ADD_MAX) {
    self->chain = chain_for_problem(self, task->problem, self->graph);
    AWAIT(find_most(self->chain, task));
  }
  prepare(self, task);
  RETURN_IF_FAILED;
  tell_step(self, (Step){.kind = NA_STEP_START, .label = NA_LABEL_START}, opening(self));
  start_call(self);
  while (!self->is_over) {
    if (has_square_to_try(self)) try_square(self);
    else end_call(self);
    PAUSE_BETWEEN_STEPS(task);
  }
  tell_step(self, (Step){.kind = NA_STEP_DONE, .label = NA_LABEL_DONE}, ending(self));
  END;
}
