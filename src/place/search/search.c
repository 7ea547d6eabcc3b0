/* The method for everything else: reduce the graph, split what is left into islands, and visit the
 * unsolved ones in rounds of growing length. The arrangement and the bound are sums over them. A
 * graph with too many edges to hold gets local search alone, and no better bound. */
#include "place/search/island.h"

enum {
  LARGEST_REASON = 40,
  FIRST_VISIT = 1500, /* work for each vertex */
  LONGEST_VISIT = 60000000,
  WORK_ALONE_A_VERTEX = 20000,
};

typedef struct {
  int32_t best_count, bound;
  Island *island; /* NULL before the first visit and once it is solved */
} Standing;

typedef struct {
  int resume;
  int32_t index;
  int64_t work_end;
  Tabu *tabu;
} Alone;

typedef struct {
  int resume;
  Position *position;
  Reduction *reduction;
  int32_t *label, *local;
  Lists members;
  Packing *packing;
  Standing *standings;
  bool *in_best;
  int32_t index, islands, best_count, bound, round;
  Visit visit;
  int64_t publish_at;
  Alone *alone;
} Search;

static void publish(Search *self, Placing *placing, const bool *in_best, int32_t count) {
  const Graph *graph = placing->graph;
  self->publish_at = context_of(self)->work + 100 * (int64_t)graph->count;
  if (!offer(placing, "search", count, false)) return;
  for (int32_t vertex = 0; vertex < graph->count; vertex++)
    if (in_best[vertex]) add_square(placing, graph->squares[vertex]);
}

static bool search_alone(Alone *self, Search *search, Placing *placing) {
  const Graph *graph = placing->graph;
  BEGIN;
  self->tabu = new_tabu(self, NULL, graph);
  RETURN_IF_FAILED;
  for (; self->index < placing->added; self->index++) {
    tabu_force(self->tabu, vertex_on(graph, nth_square(placing, self->index)));
    PAUSE(0);
  }
  self->work_end = ctx->work + (int64_t)WORK_ALONE_A_VERTEX * graph->count;
  while (ctx->work < self->work_end && !is_settled(placing)) {
    tabu_move(self->tabu);
    if (ctx->work >= MIN(search->publish_at, self->work_end))
      publish(search, placing, self->tabu->best, self->tabu->best_count);
    PAUSE(0);
  }
  END;
}

/* `local` serves as the queue here. */
static void label_island(Search *self, int32_t vertex) {
  if (!self->position->alive[vertex] || self->label[vertex] >= 0) return;
  Span found = {self->local, gather_component(self->position, vertex, self->local)};
  if (!self->islands || uses(context_of(self), NA_SHORTCUT_COMPONENTS)) self->islands++;
  FOR_EACH (member, found) self->label[member] = self->islands - 1;
}

static void start_standings(Search *self) {
  self->best_count = self->bound = self->position->taken_count;
  FOR_EACH (vertex, ((Span){self->position->taken, self->best_count})) self->in_best[vertex] = true;
  for (int32_t i = 0; i < self->islands; i++) {
    Span members = list_at(&self->members, i);
    for (int32_t place = 0; place < members.length; place++) self->local[members.at[place]] = place;
    self->bound += self->standings[i].bound = members.length;
  }
}

/* What the island must reach for the whole to be of interest, and what would settle the whole. */
static void plan_visit(Search *self, const Placing *placing, Standing *standing) {
  Span members = list_at(&self->members, self->index);
  int32_t others_bound = self->bound - standing->bound;
  int32_t others_best = self->best_count - standing->best_count;
  self->visit.to_beat = (int32_t)MAX(0, to_beat(placing) - others_bound);
  self->visit.goal = (int32_t)((placing->goal ? placing->goal : placing->bound) - others_best);
  self->visit.work =
      MIN(LONGEST_VISIT, (int64_t)FIRST_VISIT * members.length << MIN(self->round, 20));
  if (standing->island) return;
  standing->island = NEW(self, Island, 1);
  if (standing->island)
    *standing->island =
        (Island){.origin = members, .bound = standing->bound, .in_best = self->in_best};
}

static void note_visit(Search *self, Placing *placing, Standing *standing) {
  const Island *island = standing->island;
  self->best_count += island->best_count - standing->best_count;
  self->bound += island->bound - standing->bound;
  standing->best_count = island->best_count;
  standing->bound = island->bound;
  if (island->best_count == island->bound) {
    release(standing->island);
    standing->island = NULL;
  }
  lower_bound_to(placing, "search", self->bound);
  bool decisive = self->best_count >= (placing->goal ? placing->goal : placing->bound);
  if (decisive || context_of(self)->work >= self->publish_at)
    publish(self, placing, self->in_best, self->best_count);
}

static bool search(Search *self, Placing *placing) {
  int32_t count = placing->graph->count;
  BEGIN;
  AWAIT(want_adjacency(placing));
  if (!placing->adjacent.items) {
    self->alone = NEW(self, Alone, 1);
    AWAIT(search_alone(self->alone, self, placing));
    FINISH;
  }

  self->position = new_position(self, &placing->adjacent);
  self->reduction = NEW(self, Reduction, 1);
  self->label = new_unset(self, count);
  self->local = NEW(self, int32_t, count);
  self->in_best = NEW(self, bool, count);
  RETURN_IF_FAILED;
  for (int32_t vertex = 0; vertex < count; vertex++) self->local[vertex] = vertex;
  AWAIT(reduce(self->reduction, self->position, (Span){self->local, count}, LARGEST_REASON));
  self->position->stamp++;
  for (self->index = 0; self->index < count; self->index++) {
    label_island(self, self->index);
    PAUSE(2);
  }
  AWAIT(lists_by_label(self, &self->packing, &self->members, self->label, count, self->islands));
  self->standings = NEW(self, Standing, self->islands);
  RETURN_IF_FAILED;
  start_standings(self);
  self->visit = (Visit){.placing = placing, .whole = self->position, .local = self->local};

  for (; !is_settled(placing); self->round++) {
    for (self->index = 0; self->index < self->islands && !is_settled(placing); self->index++) {
      PAUSE(2);
      if (self->standings[self->index].best_count == self->standings[self->index].bound) continue;
      plan_visit(self, placing, &self->standings[self->index]);
      AWAIT(visit_island(self->standings[self->index].island, &self->visit));
      note_visit(self, placing, &self->standings[self->index]);
    }
    lower_bound_to(placing, "search", self->bound);
    publish(self, placing, self->in_best, self->best_count);
    RETURN_IF_FAILED;
  }
  END;
}

DEFINE_ROUTINE(GENERAL_SEARCH, Search, search);
