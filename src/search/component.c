#include "search/component.h"

#include "search/branch.h"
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

  int resume;
  int32_t copied, moves, forced;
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
  self->branching = new_branching(self, context, (Span){all, count});
}

static KnownCliques known_cliques(const ComponentSearch *self) {
  return (KnownCliques){self->whole->families, self->whole->family_count, self->origin.at};
}

static void keep_tabu_best(ComponentSearch *self) {
  if (tabu_best_count(self->tabu) <= self->standing.best_count) return;
  self->standing.best_count = tabu_best_count(self->tabu);
  ASSERT(self->standing.best_count <= self->standing.bound);
  const bool *best = tabu_best(self->tabu);
  for (int32_t vertex = 0; vertex < self->origin.length; vertex++)
    self->whole->in_best[self->origin.at[vertex]] = best[vertex];
}

static bool is_done(const ComponentSearch *self, const Visit *visit) {
  int32_t best = MAX(self->standing.best_count, tabu_best_count(self->tabu));
  return MAX(best, visit->to_beat) >= self->standing.bound || (visit->goal && best >= visit->goal);
}

static bool should_move(const ComponentSearch *self, const Visit *visit) {
  return uses(context_of(self), NA_SHORTCUT_LOCAL_SEARCH) && !is_done(self, visit);
}

bool visit_component(ComponentSearch *self, const Visit *visit) {
  BEGIN;
  /* 1. Local search: a few moves a vertex on the first visit, and a share of the work later. */
  if (!self->branching) {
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
      tabu_move(self->tabu);
      PAUSE(0);
    }
  }
  keep_tabu_best(self);
  if (is_done(self, visit)) FINISH;

  /* 2. Branch and bound, from where the last visit left it. */
  raise_bar(self->branching, MAX(self->standing.best_count, visit->to_beat));
  self->turn_end = ctx->work + visit->work;
  AWAIT_TURN(self->turn_end, self->is_solved, branch_and_bound(self->branching));
  self->standing.bound = MIN(self->standing.bound, branching_bound(self->branching));

  /* 3. If that found a better set, local search goes on from there. */
  if (best_branch(self->branching).length <= self->standing.best_count) FINISH;
  for (self->forced = 0; self->forced < best_branch(self->branching).length; self->forced++) {
    tabu_force(self->tabu, best_branch(self->branching).at[self->forced]);
    PAUSE(0);
  }
  keep_tabu_best(self);
  END;
}
