#include "place/chain.h"

static const Routine *const WITHOUT_GRAPH[] = {&PAIRING, &CONSTRUCTION};
static const Routine *const ON_GRAPH[] = {&GREEDY, &LINE_MATCHING, &COLOUR_MATCHING, &REPAIR,
                                          &FIRST_FIT};

/* Either of these may run for ever where the other is quick, so they take turns. Line filling
 * applies to few boards and nearly always wins them, so its turns are longer. */
static const struct {
  const Routine *method;
  int32_t share;
} TAKING_TURNS[RIVALS] = {{&LINE_FILLING, 12}, {&GENERAL_SEARCH, 1}};

enum { FIRST_TURN = 100000, LONGEST_TURN = 20000000 };

static Chain *new_chain(const void *owner, const Problem *problem, const Graph *graph,
                        int64_t goal) {
  Chain *self = NEW(owner, Chain, 1);
  Placing *placing = NEW(self, Placing, 1);
  if (!placing) return NULL;
  *placing = (Placing){.problem = problem,
                       .graph = graph,
                       .goal = goal,
                       .bound = graph ? graph->count : area_of(problem->board)};
  self->placing = placing;
  return self;
}

Chain *chain_for_problem(const void *owner, const Problem *problem) {
  return new_chain(owner, problem, NULL, 0);
}
Chain *chain_for_graph(const void *owner, const Graph *graph, int64_t goal) {
  return new_chain(owner, NULL, graph, goal);
}

static bool run_method(Chain *self, const Routine *method, void **state) {
  return run_routine(self, method, state, self->placing);
}

/* One family's segments are the plainest proof, so they are preferred to any other. */
static void prove_by_segments(Placing *placing) {
  const Graph *graph = placing->graph;
  for (int32_t line = 0; !placing->group_of && line < graph->shape->lines; line++)
    if (graph->families[line].count == placing->added) placing->group_of = graph->families[line].of;
}

/* A formula has the answer, but only the graph can give the first arrangement or the groups. */
static bool wants_graph(const Placing *placing) {
  if (placing->graph || area_of(placing->problem->board) > MAX_VISITED) return false;
  return !placing->answered || placing->wants_proof || (placing->wants_first && !placing->is_first);
}

bool run_chain(Chain *self) {
  Placing *placing = self->placing;
  BEGIN;
  for (self->index = 0; self->index < LENGTH(WITHOUT_GRAPH); self->index++)
    if (placing->problem && !placing->answered && uses(ctx, NA_SHORTCUT_FORMULAS))
      AWAIT(run_method(self, WITHOUT_GRAPH[self->index], self->states));
  if (wants_graph(placing)) {
    self->graph = NEW(self, Graph, 1);
    AWAIT(graph_of_problem(self->graph, placing->problem));
    placing->graph = self->graph;
  }
  if (!placing->graph) {
    AWAIT(run_method(self, &REPAIR, self->states));
    if (!placing->answered) require_visitable(placing->problem);
    FINISH;
  }

  for (self->index = 0; self->index < LENGTH(ON_GRAPH); self->index++) {
    AWAIT(run_method(self, ON_GRAPH[self->index], self->states));
    prove_by_segments(placing);
  }
  self->turn_length = FIRST_TURN;
  for (self->index = 0; !is_settled(placing) && !(self->finished[0] && self->finished[1]);
       self->index = (self->index + 1) % RIVALS) {
    if (self->finished[self->index]) continue;
    self->turn_length = MIN(LONGEST_TURN, self->turn_length + self->turn_length / 4);
    self->turn_end = ctx->work + self->turn_length * TAKING_TURNS[self->index].share;
    AWAIT_TURN(self->turn_end, self->finished[self->index],
               run_method(self, TAKING_TURNS[self->index].method, &self->states[self->index]));
  }
  for (int32_t i = 0; i < RIVALS; i++) {
    release(self->states[i]);
    self->states[i] = NULL;
  }
  prove_by_segments(placing);
  if (placing->wants_proof && !placing->group_of && is_settled(placing))
    AWAIT(run_method(self, &GROUP_SEARCH, self->states));
  END;
}

bool find_most(Chain *self) {
  return run_chain(self) &&
         (is_settled(self->placing) ||
          fail(context_of(self), NA_STATUS_LIMIT,
               "The most that fit could not be proved within the solver's limits."));
}
