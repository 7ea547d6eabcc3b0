/* The method for everything else: reduce the graph, split what is left into components, and visit
 * the unsolved ones in rounds of growing length. The arrangement and the bound are sums over them.
 * A graph with too many edges to hold gets local search alone, and no better bound. */
#include "place/placing.h"
#include "search/component.h"
#include "search/reduce.h"
#include "search/tabu.h"
#include "search/tuning.h"

enum { WORK_ALONE_A_VERTEX = 20000 }; /* before local search alone gives up */

typedef struct {
  Standing standing;
  ComponentSearch *search; /* NULL before the first visit and once it is solved */
} Part;

typedef struct {
  int32_t forced;
  int64_t work_end;
  Tabu *tabu;
} Alone;

typedef struct {
  Position *position;
  Reduction *reduction;
  int32_t *label, *local;
  Lists members;
  WholeGraph whole;
  Part *parts;
  Standing sum; /* with what the reductions took */
  int32_t labelled, part_count, part, round;
  Visit visit;
  int64_t publish_at;
  Alone *alone;
} Search;

static Span walk_neighbours(const void *graph, int32_t vertex) { return neighbours(graph, vertex); }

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
  self->tabu = new_tabu(self, (Adjacency){graph->count, NULL, walk_neighbours, graph});
  RETURN_IF_FAILED;
  for (; self->forced < placing->added; self->forced++) {
    tabu_force(self->tabu, vertex_on(graph, nth_square(placing, self->forced)));
    PAUSE(0);
  }
  self->work_end = ctx->work + (int64_t)WORK_ALONE_A_VERTEX * graph->count;
  while (ctx->work < self->work_end && !is_settled(placing)) {
    tabu_move(self->tabu);
    if (ctx->work >= MIN(search->publish_at, self->work_end))
      publish(search, placing, tabu_best(self->tabu), tabu_best_count(self->tabu));
    PAUSE(0);
  }
  END;
}

/* `local` serves as the queue here. */
static void label_component(Search *self, int32_t vertex) {
  if (!self->position->alive[vertex] || self->label[vertex] >= 0) return;
  Span found = {self->local, gather_component(self->position, vertex, self->local)};
  if (!self->part_count || uses(context_of(self), NA_SHORTCUT_COMPONENTS)) self->part_count++;
  FOR_EACH (member, found) self->label[member] = self->part_count - 1;
}

static void start_standings(Search *self) {
  Span taken = {self->position->taken, self->position->taken_count};
  self->sum = (Standing){taken.length, taken.length};
  FOR_EACH (vertex, taken) self->whole.in_best[vertex] = true;
  for (int32_t i = 0; i < self->part_count; i++) {
    Span members = list_at(&self->members, i);
    for (int32_t place = 0; place < members.length; place++) self->local[members.at[place]] = place;
    self->sum.bound += self->parts[i].standing.bound = members.length;
  }
}

static bool is_solved(const Part *part) {
  return part->standing.best_count == part->standing.bound;
}

/* What the component must reach for the whole to be of interest, and what would settle the whole.
 */
static void plan_visit(Search *self, const Placing *placing, Part *part) {
  Span members = list_at(&self->members, self->part);
  int32_t others_bound = self->sum.bound - part->standing.bound;
  int32_t others_best = self->sum.best_count - part->standing.best_count;
  self->visit.to_beat = (int32_t)MAX(0, to_beat(placing) - others_bound);
  self->visit.goal = (int32_t)((placing->goal ? placing->goal : placing->bound) - others_best);
  self->visit.work =
      MIN(LONGEST_VISIT_WORK, (int64_t)FIRST_VISIT_WORK * members.length << MIN(self->round, 20));
  if (!part->search) part->search = new_component_search(self, &self->whole, members);
}

static void note_visit(Search *self, Placing *placing, Part *part) {
  Standing now = standing_of(part->search);
  ASSERT(now.best_count >= part->standing.best_count && now.bound <= part->standing.bound);
  self->sum.best_count += now.best_count - part->standing.best_count;
  self->sum.bound += now.bound - part->standing.bound;
  part->standing = now;
  if (is_solved(part)) {
    release(part->search);
    part->search = NULL;
  }
  tighten_bound(placing, "search", self->sum.bound, NA_PROOF_SEARCH);
  bool decisive = self->sum.best_count >= (placing->goal ? placing->goal : placing->bound);
  if (decisive || context_of(self)->work >= self->publish_at)
    publish(self, placing, self->whole.in_best, self->sum.best_count);
}

/* By the board's longer side. */
static const int32_t *measure_along(const Search *self, const Graph *graph) {
  int32_t *along = NEW(self, int32_t, graph->count);
  for (int32_t vertex = 0; along && vertex < graph->count; vertex++)
    along[vertex] =
        (graph->board.cols > graph->board.rows ? col_of : row_of)(graph->squares[vertex]);
  return along;
}

bool search_generally(Placing *placing) {
  FRAME(Search, placing);
  const Graph *graph = placing->graph;
  int32_t count = graph->count;
  BEGIN;
  AWAIT(want_adjacency(placing));
  if (!placing->adjacent.items) {
    self->alone = NEW(self, Alone, 1);
    AWAIT(search_alone(self->alone, self, placing));
    FINISH;
  }

  /* 1. Reduce. */
  self->position = new_position(self, &placing->adjacent);
  self->reduction = new_reduction(self);
  self->label = new_unset(self, count);
  self->local = NEW(self, int32_t, count);
  self->whole = (WholeGraph){self->position,
                             self->local,
                             graph->families,
                             graph->family_count,
                             NEW(self, bool, count),
                             &placing->nodes,
                             measure_along(self, graph),
                             MAX(graph->board.rows, graph->board.cols) + 1};
  RETURN_IF_FAILED;
  for (int32_t vertex = 0; vertex < count; vertex++) self->local[vertex] = vertex;
  AWAIT(reduce(self->reduction, self->position, (Span){self->local, count}, ROOT_REASON_DEGREE));

  /* 2. Split. */
  self->position->stamp++;
  for (; self->labelled < count; self->labelled++) {
    label_component(self, self->labelled);
    PAUSE(2);
  }
  AWAIT(lists_by_label(self, &self->members, self->label, count, self->part_count));
  self->parts = NEW(self, Part, self->part_count);
  RETURN_IF_FAILED;
  start_standings(self);

  /* 3. Visit. */
  for (; !is_settled(placing); self->round++) {
    for (self->part = 0; self->part < self->part_count && !is_settled(placing); self->part++) {
      PAUSE(2);
      if (is_solved(&self->parts[self->part])) continue;
      plan_visit(self, placing, &self->parts[self->part]);
      AWAIT(visit_component(self->parts[self->part].search, &self->visit));
      note_visit(self, placing, &self->parts[self->part]);
    }
    tighten_bound(placing, "search", self->sum.bound, NA_PROOF_SEARCH);
    publish(self, placing, self->whole.in_best, self->sum.best_count);
    RETURN_IF_FAILED;
  }
  END;
}
