/* The method for every board that no other settles: the search of search/scheduler.h. A graph with
 * too many edges to hold gets local search alone, and no better bound. */
#include "graph/need_symmetries.h"
#include "place/placing.h"
#include "search/pack/tabu.h"
#include "search/scheduler.h"

enum {
  WORK_ALONE_A_VERTEX = 20000, /* before local search alone gives up */
  WORK_BETWEEN_OFFERS = 100,   /* for each vertex, since an offer looks at them all */
};

/* Returns the work at which to offer again. */
static int64_t offer_solution(Placing *placing, const bool *is_taken, int64_t count) {
  bool is_cover = placing->sense == COVERING;
  const Square *squares = is_cover ? placing->needs->squares : placing->graph->squares;
  int32_t variables = is_cover ? placing->needs->instance.variables : placing->graph->count;
  if (offer(placing, "search", count, false))
    for (int32_t variable = 0; variable < variables; variable++)
      if (is_taken[variable]) add_square(placing, squares[variable]);
  return context_of(placing)->work + (int64_t)WORK_BETWEEN_OFFERS * variables;
}

typedef struct {
  Tabu *tabu;
  int32_t forced;
  int64_t work_end, offer_at;
} Alone;

static Span walk_neighbours(const void *graph, int32_t vertex) { return neighbours(graph, vertex); }

static bool search_alone(Placing *placing) {
  FRAME(Alone, placing);
  const Graph *graph = placing->graph;
  BEGIN;
  self->tabu = new_tabu(self, (Adjacency){graph->count, NULL, walk_neighbours, graph});
  RETURN_IF_FAILED;
  for (; self->forced < placing->added; self->forced++) {
    tabu_force(self->tabu, vertex_on(graph, nth_square(placing, self->forced)));
    PAUSE(0);
  }
  self->work_end = ctx->work + (int64_t)WORK_ALONE_A_VERTEX * graph->count;
  while (ctx->work < self->work_end && !is_settled(placing)) {
    tabu_move(self->tabu);
    if (ctx->work >= MIN(self->offer_at, self->work_end))
      self->offer_at = offer_solution(placing, tabu_best(self->tabu), tabu_best_count(self->tabu));
    PAUSE(0);
  }
  END;
}

typedef struct {
  Instance packing;
  Scheduler *scheduler;
  int32_t rounds;
  int64_t offer_at;
} Search;

/* Here a piece weighs 1, so a value is a number of pieces times the sense. */
static void start_search(Search *self, Placing *placing) {
  self->packing = packing_of(placing->adjacent);
  self->scheduler = placing->sense == PACKING
                        ? new_scheduler(self, &self->packing, &PACKING_TECHNIQUES,
                                        structure_of(self, placing->graph), &placing->nodes)
                        : new_scheduler(self, &placing->needs->instance, &COVERING_TECHNIQUES,
                                        (Structure){0}, &placing->nodes);
}

static int64_t bar_of(const Placing *placing) {
  return placing->sense == PACKING ? to_beat(placing) : -UNBOUNDED;
}

static void note_standing(Search *self, Placing *placing) {
  Standing standing = standing_of(self->scheduler);
  bool ends_round = rounds_made(self->scheduler) > self->rounds;
  self->rounds = rounds_made(self->scheduler);
  placing->has_tried = self->rounds;
  tighten_bound(placing, "search", placing->sense * standing.bound, NA_PROOF_SEARCH);
  if (standing.value == -UNBOUNDED) return;
  if (ends_round || standing.value >= MIN(standing.bound, goal_of(placing)) ||
      context_of(self)->work >= self->offer_at)
    self->offer_at =
        offer_solution(placing, best_solution(self->scheduler), placing->sense * standing.value);
}

/* Ends unanswered if there is no solution. */
static bool search(Placing *placing) {
  FRAME(Search, placing);
  BEGIN;
  start_search(self, placing);
  while (!is_settled(placing)) {
    AWAIT(advance_search(self->scheduler, bar_of(placing), goal_of(placing)));
    if (standing_of(self->scheduler).bound == -UNBOUNDED) FINISH;
    note_standing(self, placing);
    PAUSE(0);
  }
  END;
}

bool search_for_packing(Placing *placing) {
  if (!want_adjacency(placing)) return false;
  return placing->adjacent.items ? search(placing) : search_alone(placing);
}

bool search_for_cover(Placing *placing) {
  FRAME(Loop, placing);
  BEGIN;
  AWAIT(want_needs(placing));
  AWAIT(label_orbits(placing->needs, placing->problem->board));
  AWAIT(search(placing));
  END;
}
