#include "place/chain.h"

typedef METHOD(PlacingMethod) Method;

static const Method FORMULAS[] = {
    {pair_lines, GIVEN | JOINED_EDGES},
    {construct_flat, 0},
    {construct_round, JOINED_EDGES},
    {construct_cover, JOINED_EDGES | COVER},
};

/* For a board too large to visit. */
static const Method WITHOUT_GRAPH = {repair, GIVEN | HOLES};

static const Method ON_GRAPH[] = {
    {take_greedily, ANY_GRAPH},      {match_lines, MARKS | JOINED_EDGES},
    {match_colours, ANY_GRAPH},      {repair, MARKS},
    {bound_by_first_fit, ANY_GRAPH},
};

/* Either of these may run for ever where the other is quick, so they take turns. Line filling
 * applies to few boards and nearly always wins them, so its turns are longer. */
enum { SEARCHES = 2 };
static const struct {
  Method method;
  int32_t turns; /* at a time */
} TAKING_TURNS[SEARCHES] = {{{fill_lines, ANY_GRAPH}, 12}, {{search_for_packing, ANY_GRAPH}, 1}};

/* Work. Short turns waste little on the method that loses; long ones, little on changing over. */
enum { FIRST_TURN = 100000, LONGEST_TURN = 20000000 };

static const Method LAST_PROOF = {search_groups, ANY_GRAPH};

struct Chain {
  Placing *placing;
  Features features;

  Graph *built;
  int32_t formula, method;
};

static Chain *new_chain(const void *owner, const Problem *problem, const Graph *graph,
                        int64_t goal) {
  Chain *self = NEW(owner, Chain, 1);
  Placing *placing = NEW(self, Placing, 1);
  if (!placing) return NULL;
  self->placing = placing;
  self->features = problem ? problem->features : graph->features;
  *placing = (Placing){.problem = problem, .graph = graph, .goal = goal};
  placing->sense = self->features & COVER ? COVERING : PACKING;
  if (placing->sense == PACKING) placing->bound = problem ? area_of(problem->board) : graph->count;
  return self;
}

Chain *chain_for_problem(const void *owner, const Problem *problem, const Graph *graph) {
  return new_chain(owner, problem, graph, 0);
}
Chain *chain_for_graph(const void *owner, const Graph *graph, int64_t goal) {
  return new_chain(owner, NULL, graph, goal);
}

Placing *placing_of(const Chain *self) { return self->placing; }

static bool run(Chain *self, Method method) {
  return RUN_METHOD(method, self->features, self->placing);
}

/* One family's cliques are the plainest proof, so they are preferred to any other. */
static void prove_by_family(Placing *placing) {
  const Graph *graph = placing->graph;
  for (int32_t i = 0; !placing->proof.group_of && i < graph->family_count; i++)
    if (graph->families[i].count == placing->added) prove_by_groups(placing, graph->families[i].of);
}

/* Even where a formula has the answer, only the graph can give the first arrangement or the groups.
 */
static bool needs_graph(const Placing *placing) {
  return !placing->answered || placing->wants_proof || (placing->wants_first && !placing->is_first);
}

bool run_formulas(Chain *self) {
  const Placing *placing = self->placing;
  for (; self->formula < LENGTH(FORMULAS); self->formula++)
    if (placing->problem && !placing->answered && uses(context_of(self), NA_SHORTCUT_FORMULAS) &&
        !run(self, FORMULAS[self->formula]))
      return false;
  return true;
}

typedef struct {
  int32_t search;
  bool finished[SEARCHES];
  int64_t turn_end, turn_length;
} Turns;

static bool take_turns(Chain *chain) {
  FRAME(Turns, chain);
  BEGIN;
  self->turn_length = FIRST_TURN;
  for (; !is_settled(chain->placing) && !(self->finished[0] && self->finished[1]);
       self->search = (self->search + 1) % SEARCHES) {
    if (self->finished[self->search]) continue;
    self->turn_length = MIN(LONGEST_TURN, self->turn_length + self->turn_length / 4);
    self->turn_end = ctx->work + self->turn_length * TAKING_TURNS[self->search].turns;
    AWAIT_TURN(self->turn_end, self->finished[self->search],
               run(chain, TAKING_TURNS[self->search].method));
  }
  abandon_calls(chain->placing);
  END;
}

bool run_chain(Chain *self) {
  Placing *placing = self->placing;
  BEGIN;
  /* 1. Formulas. A cover has only a greedy start and the search besides. */
  AWAIT(run_formulas(self));
  if (placing->sense == COVERING && !placing->answered) {
    placing->proof.kind = NA_PROOF_SEARCH;
    AWAIT(cover_greedily(placing));
    AWAIT(search_for_cover(placing));
  }
  if (placing->sense == COVERING || !needs_graph(placing)) FINISH;

  /* 2. The graph, or what can be done without one. */
  if (!placing->graph && area_of(placing->problem->board) > MAX_VISITED) {
    AWAIT(run(self, WITHOUT_GRAPH));
    if (!placing->answered) require_visitable(placing->problem);
    FINISH;
  }
  if (!placing->graph) {
    self->built = NEW(self, Graph, 1);
    AWAIT(graph_of_problem(self->built, placing->problem));
    placing->graph = self->built;
  }

  /* 3. The methods that are sure to end soon. */
  for (self->method = 0; self->method < LENGTH(ON_GRAPH); self->method++) {
    AWAIT(run(self, ON_GRAPH[self->method]));
    prove_by_family(placing);
  }

  /* 4. The searches, in turns that grow. */
  AWAIT(take_turns(self));

  /* 5. Groups, if no method has supplied them. */
  prove_by_family(placing);
  if (placing->wants_proof && !placing->proof.group_of && is_settled(placing))
    AWAIT(run(self, LAST_PROOF));
  END;
}

bool require_answer(const Placing *placing) {
  Context *ctx = context_of(placing);
  if (placing->answered) return true;
  if (placing->needs->uncoverable)
    return fail(ctx, NA_STATUS_IMPOSSIBLE,
                SAY(UNCOVERABLE, placing->problem->goal == NA_GOAL_COVER_TOTAL,
                    placing->needs->uncoverable));
  return fail(ctx, NA_STATUS_IMPOSSIBLE, SAY(NO_PEACEFUL_COVER));
}

bool find_optimum(Chain *self) {
  return run_chain(self) && require_answer(self->placing) &&
         (is_settled(self->placing) || fail(context_of(self), NA_STATUS_LIMIT, SAY(UNPROVED)));
}
