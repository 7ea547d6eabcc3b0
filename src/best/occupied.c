/* The best sum of the squares that the added pieces stand on. Those that matter go to the first
 * method that suits them. */
#include "best/richest.h"
#include "graph/assignment.h"
#include "graph/min_cut.h"
#include "graph/two_colours.h"
#include "place/chain.h"

typedef struct {
  Scoring *scoring;
  Shortlist *shortlist;
  const Graph *graph;    /* the shortlist's, */
  const int32_t *weight; /* as is this */
  Lists adjacent;
  bool *is_taken;
  int32_t method;
} Occupying;

/* Settles the question with `is_taken`, which is the best on the graph, or empty if none fits. */
static void settle_with_taken(Occupying *self, const char *method) {
  Scoring *scoring = self->scoring;
  int64_t score = 0;
  bool has_any = false;
  for (int32_t vertex = 0; vertex < self->graph->count; vertex++) {
    score += self->is_taken[vertex] ? self->weight[vertex] : 0;
    has_any |= self->is_taken[vertex];
  }
  if (has_any && offer_score(scoring, method, score))
    for (int32_t vertex = 0; vertex < self->graph->count; vertex++)
      if (self->is_taken[vertex])
        push_entry(scoring, &scoring->best, self->graph->squares[vertex], 0);
  limit_score(scoring, method, -UNBOUNDED);
}

/* The methods. Each is resumable, and ends at once if it does not apply. */

static void note_placing(Occupying *self, const Placing *placing) {
  Scoring *scoring = self->scoring;
  if (!placing->answered) return;
  if (offer_score(scoring, placing->method, placing->added * *self->weight))
    for (int64_t i = 0; i < placing->added; i++)
      push_entry(scoring, &scoring->best, nth_square(placing, i), 0);
  limit_score(scoring, placing->method, placing->bound * *self->weight);
  scoring->nodes = placing->nodes;
}

typedef struct {
  Chain *chain;
  int64_t turn_end;
  bool has_finished;
} Counting;

/* Where all squares are worth the same, the most pieces are best. */
static bool place_most(Occupying *occupying) {
  const Scoring *scoring = occupying->scoring;
  const Graph *graph = occupying->graph;
  if (scoring->add > 0 || !occupying->shortlist->are_equal) return true;
  FRAME(Counting, occupying);
  BEGIN;
  self->chain = graph == scoring->graph ? chain_for_problem(self, scoring->problem, graph)
                                        : chain_for_graph(self, graph, 0);
  while (!self->has_finished) {
    self->turn_end = ctx->work + 100 * (int64_t)(graph->count + CHUNK);
    AWAIT_TURN(self->turn_end, self->has_finished, run_chain(self->chain));
    note_placing(occupying, placing_of(self->chain));
  }
  END;
}

/* Each square joins its two segments, so an arrangement assigns segments to segments. */
static bool assign_lines(Occupying *self) {
  const Graph *graph = self->graph;
  if (!rides_two_lines(graph) || !uses(context_of(self), NA_SHORTCUT_MATCHING)) return true;
  Assignment problem = {graph->count, &graph->families[0], &graph->families[1], self->weight,
                        MAX(0, self->scoring->add)};
  if (!find_assignment(self->is_taken, problem)) return false;
  settle_with_taken(self, "assignment");
  return true;
}

static bool store_edges(Occupying *self) {
  return adjacency_lists(self, &self->adjacent, self->graph);
}

static bool cut_colours(Occupying *occupying) {
  if (occupying->scoring->add > 0 || !occupying->adjacent.items ||
      !uses(context_of(occupying), NA_SHORTCUT_MATCHING))
    return true;
  FRAME(TwoColours, occupying);
  BEGIN;
  AWAIT(find_two_colours(self, occupying->graph, &occupying->adjacent));
  if (self->has_odd_cycle) FINISH;
  AWAIT(find_heaviest_side(occupying->is_taken, &occupying->adjacent, self->is_right,
                           occupying->weight));
  settle_with_taken(occupying, "cut");
  END;
}

typedef struct {
  Instance instance;
  ScoreSearch search;
} Packing;

static bool search(Occupying *occupying) {
  if (!occupying->adjacent.items) return true;
  FRAME(Packing, occupying);
  BEGIN;
  self->instance = packing_of(occupying->adjacent);
  self->instance.weight = occupying->weight;
  self->instance.quota = MAX(0, occupying->scoring->add);
  self->search = (ScoreSearch){&self->instance, &WEIGHTED_TECHNIQUES,
                               structure_of(self, occupying->graph), occupying->graph->squares, 0};
  AWAIT(search_for_score(occupying->scoring, &self->search));
  END;
}

static bool (*const METHODS[])(Occupying *) = {place_most, assign_lines, store_edges, cut_colours,
                                               search};

bool score_occupied(Scoring *scoring) {
  FRAME(Occupying, scoring);
  BEGIN;
  self->scoring = scoring;
  self->shortlist = NEW(self, Shortlist, 1);
  AWAIT(start_with_richest(scoring, self->shortlist));
  if (is_proved(scoring)) FINISH;
  self->graph = self->shortlist->graph;
  self->weight = self->shortlist->weight;
  self->is_taken = NEW(self, bool, self->graph->count);
  for (; self->method < LENGTH(METHODS) && !is_proved(scoring); self->method++)
    AWAIT(METHODS[self->method](self));
  END;
}
