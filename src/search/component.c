#include "search/component.h"

#include "base/labels.h"
#include "search/branch.h"
#include "search/crossover.h"
#include "search/dive.h"
#include "search/sweep.h"
#include "search/tabu.h"
#include "search/tuning.h"

struct ComponentSearch {
  const WholeGraph *whole;
  Span origin; /* the whole graph's vertex for each of the component's */
  Standing standing;
  Lists adjacent;
  SearchContext context;
  Tabu *tabu;
  Branching *branching;
  Span all;
  bool *best, *other; /* the second is scratch, as is */
  int32_t *queue;

  int32_t copied, visits, moves, forced;
  Lists order;
  Crossover *crossover;
  Frontier *frontier;
  Dive *dive;
  int32_t dives;
  int64_t diving_credit; /* work */
  bool cuts;
  int64_t turn_end;
  bool is_solved;
};

ComponentSearch *new_component_search(const void *owner, const WholeGraph *whole, Span members) {
  ComponentSearch *self = NEW(owner, ComponentSearch, 1);
  if (self)
    *self = (ComponentSearch){.whole = whole, .origin = members, .standing = {0, members.length}};
  return self;
}

Standing standing_of(const ComponentSearch *self) { return self->standing; }

/* Returns the work done. */
static int32_t copy_neighbours(ComponentSearch *self, int32_t vertex) {
  const Position *reduced = self->whole->reduced;
  Span near = list_at(reduced->adjacent, self->origin.at[vertex]);
  int32_t end = self->adjacent.first[vertex];
  FOR_EACH (other, near)
    if (reduced->alive[other]) self->adjacent.items[end++] = self->whole->local[other];
  self->adjacent.first[vertex + 1] = end;
  return 3 * near.length;
}

static void allocate_graph(ComponentSearch *self) {
  int64_t ends = 0;
  FOR_EACH (vertex, self->origin) ends += self->whole->reduced->degree[vertex];
  self->adjacent = (Lists){self->origin.length, NEW(self, int32_t, self->origin.length + 1),
                           NEW(self, int32_t, ends + 1)};
}

static void start_searches(ComponentSearch *self) {
  SearchContext *context = &self->context;
  int32_t count = self->origin.length;
  int32_t *all = NEW(self, int32_t, count);
  context->position = new_position(self, &self->adjacent);
  if (!context->position) return;
  /* The whole graph has been reduced already. */
  for (int32_t vertex = 0; vertex < count; vertex++)
    context->position->changed_at[all[vertex] = vertex] = 0;
  context->cliques = NEW(self, Cliques, 1);
  context->fractional =
      context->cliques ? new_fractional(self, context->position, &context->cliques->rows) : NULL;
  context->reduction = new_reduction(self);
  context->small = new_small(self);
  context->nodes = self->whole->nodes;
  self->tabu = new_tabu(self, (Adjacency){.count = count, .stored = &self->adjacent});
  self->crossover = new_crossover(self, &self->adjacent);
  self->all = (Span){all, count};
  self->best = NEW(self, bool, count);
  self->other = NEW(self, bool, count);
  self->queue = NEW(self, int32_t, count);
  self->branching = new_branching(self, context, self->all);
}

static KnownCliques known_cliques(const ComponentSearch *self) {
  return (KnownCliques){self->whole->families, self->whole->family_count, self->origin.at};
}

static void consider(ComponentSearch *self, const bool *set) {
  int32_t gain = cross_over(self->crossover, self->best, set);
  self->standing.best_count += gain;
  ASSERT(self->standing.best_count <= self->standing.bound);
  for (int32_t vertex = 0; gain && vertex < self->origin.length; vertex++)
    self->whole->in_best[self->origin.at[vertex]] = self->best[vertex];
}

static void consider_list(ComponentSearch *self, Span set) {
  FOR_EACH (vertex, set) self->other[vertex] = true;
  consider(self, self->other);
  FOR_EACH (vertex, set) self->other[vertex] = false;
}

static bool is_done(const ComponentSearch *self, const Visit *visit) {
  int32_t best = MAX(self->standing.best_count, tabu_best_count(self->tabu));
  return MAX(best, visit->to_beat) >= self->standing.bound || (visit->goal && best >= visit->goal);
}

static bool should_move(const ComponentSearch *self, const Visit *visit) {
  return uses(context_of(self), NA_SHORTCUT_LOCAL_SEARCH) && !is_done(self, visit);
}

static void move(ComponentSearch *self) {
  tabu_move(self->tabu);
  if (self->visits > 1 && ++self->moves % (self->all.length / CROSSOVERS_A_SWEEP + 1) == 0 &&
      uses(context_of(self), NA_SHORTCUT_CROSSOVER))
    consider(self, tabu_now(self->tabu));
}

static bool cuts_at_once(const ComponentSearch *self) {
  return self->all.length > LARGEST_WITHOUT_CUTS ||
         !uses(context_of(self), NA_SHORTCUT_SMALL_CASES);
}

/* The old search is in the middle of something, so its position goes too. */
static void start_cutting(ComponentSearch *self) {
  SearchContext *context = &self->context;
  undo_to(context->position, (Checkpoint){0});
  release(self->branching);
  release(context->fractional);
  release(context->reduction);
  release(context->small);
  context->fractional = new_fractional(self, context->position, &context->cliques->rows);
  context->reduction = new_reduction(self);
  context->small = new_small(self);
  self->branching = new_branching(self, context, self->all);
  self->cuts = true;
  if (self->branching) cut_at_root(self->branching);
}

static void start_frontier(ComponentSearch *self) {
  Course course = course_of_graph(self, &self->adjacent, self->order.items, WIDEST_SWEEP);
  if (course.stops) self->frontier = new_frontier(self, course);
}

static void end_frontier(ComponentSearch *self) {
  if (frontier_place(self->frontier) == self->all.length) {
    FOR_EACH (stop, traced_stops(self->frontier)) self->other[self->order.items[stop]] = true;
    consider(self, self->other);
    self->standing.bound = self->standing.best_count;
  }
  release(self->frontier);
  self->frontier = NULL;
}

bool visit_component(ComponentSearch *self, const Visit *visit) {
  BEGIN;
  /* 1. Local search: a few moves a vertex on the first visit, and a share of the work later. */
  if (!self->visits++) {
    allocate_graph(self);
    RETURN_IF_FAILED;
    for (; self->copied < self->origin.length; self->copied++)
      PAUSE(copy_neighbours(self, self->copied));
    start_searches(self);
    RETURN_IF_FAILED;
    for (; self->moves < FIRST_MOVES * self->origin.length && should_move(self, visit);
         self->moves++) {
      tabu_move(self->tabu);
      PAUSE(0);
    }
    if (!is_done(self, visit))
      AWAIT(cover_with_cliques(self->context.cliques, self->context.position, known_cliques(self)));
  } else {
    self->turn_end = ctx->work + visit->work / BRANCHING_SHARE;
    while (ctx->work < self->turn_end && should_move(self, visit)) {
      move(self);
      PAUSE(0);
    }
  }
  if (tabu_best_count(self->tabu) > self->standing.best_count)
    consider(self, tabu_best(self->tabu));
  if (is_done(self, visit)) FINISH;

  /* 2. Branch and bound, from where the last visit left it. */
  if (self->visits == (cuts_at_once(self) ? 1 : VISITS_BEFORE_CUTS + 1) &&
      uses(ctx, NA_SHORTCUT_CUTS))
    start_cutting(self);
  RETURN_IF_FAILED;
  raise_bar(self->branching, MAX(self->standing.best_count, visit->to_beat));
  self->turn_end = ctx->work + visit->work / (ctx->favours_finding ? FINDING_SHARE : 1);
  AWAIT_TURN(self->turn_end, self->is_solved, branch_and_bound(self->branching));
  self->standing.bound = MIN(self->standing.bound, branching_bound(self->branching));
  if (best_branch(self->branching).length > self->standing.best_count)
    consider_list(self, best_branch(self->branching));
  if (is_done(self, visit)) FINISH;

  /* 3. The frontier programme, if the component is narrow. */
  if (self->visits == 2 && self->whole->along && uses(ctx, NA_SHORTCUT_FRONTIER)) {
    FOR_EACH (vertex, self->all) self->queue[vertex] = self->whole->along[self->origin.at[vertex]];
    AWAIT(lists_by_label(self, &self->order, self->queue, self->all.length, self->whole->length));
    start_frontier(self);
  }
  if (self->frontier) {
    self->turn_end = ctx->work + visit->work;
    AWAIT_TURN(self->turn_end, self->is_solved, run_frontier(self->frontier));
    if (self->is_solved) end_frontier(self);
  }

  /* 4. Dives. */
  self->diving_credit += visit->work / DIVING_SHARE;
  while (self->cuts && self->diving_credit > 0 && uses(ctx, NA_SHORTCUT_DIVING) &&
         !is_done(self, visit)) {
    self->turn_end = ctx->work;
    self->dive = new_dive(self, &self->adjacent, &self->context.cliques->rows,
                          relaxation_of(self->context.fractional)->primal, (Random)++self->dives);
    AWAIT(dive(self->dive));
    consider(self, dived_set(self->dive));
    release(self->dive);
    self->diving_credit -= ctx->work - self->turn_end;
  }

  /* 5. Local search goes on from the best, if that is not its own, and on a hard component always.
   */
  for (self->forced = 0; (self->standing.best_count > tabu_best_count(self->tabu) || self->cuts) &&
                         self->forced < self->all.length;
       self->forced++) {
    if (self->best[self->forced]) tabu_force(self->tabu, self->forced);
    PAUSE(1);
  }
  END;
}
