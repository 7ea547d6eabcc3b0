#include "place/search/island.h"

enum {
  FIRST_MOVES = 4, /* of local search, for each vertex */
  TABU_SHARE = 4,  /* later, branch and bound gets this many times its work */
};

static void copy_neighbours(Island *self, const Visit *visit, int32_t vertex) {
  int32_t end = self->adjacent.first[vertex];
  FOR_EACH (other, list_at(visit->whole->adjacent, self->origin.at[vertex]))
    if (visit->whole->alive[other]) self->adjacent.items[end++] = visit->local[other];
  self->adjacent.first[vertex + 1] = end;
}

static void allocate_graph(Island *self, const Position *whole) {
  int64_t ends = 0;
  FOR_EACH (vertex, self->origin) ends += whole->degree[vertex];
  self->adjacent = (Lists){self->origin.length, NEW(self, int32_t, self->origin.length + 1),
                           NEW(self, int32_t, ends + 1)};
}

static void open_workshop(Island *self, Placing *placing) {
  Workshop *shop = &self->shop;
  int32_t *all = NEW(self, int32_t, self->origin.length);
  shop->position = new_position(self, &self->adjacent);
  if (!shop->position) return;
  /* The whole graph has been reduced already. */
  for (int32_t vertex = 0; vertex < self->origin.length; vertex++)
    shop->position->changed_at[all[vertex] = vertex] = 0;
  self->cliques = NEW(self, Cliques, 1);
  shop->fractional = new_fractional(self, shop->position, self->cliques);
  shop->reduction = NEW(self, Reduction, 1);
  shop->small = NEW(self, Small, 1);
  shop->nodes = &placing->nodes;
  self->tabu = new_tabu(self, &self->adjacent, NULL);
  self->branching = new_branching(self, shop, (Span){all, self->origin.length});
}

static void keep_tabu_best(Island *self) {
  if (self->tabu->best_count <= self->best_count) return;
  self->best_count = self->tabu->best_count;
  for (int32_t vertex = 0; vertex < self->origin.length; vertex++)
    self->in_best[self->origin.at[vertex]] = self->tabu->best[vertex];
}

static bool is_done(const Island *self, const Visit *visit) {
  int32_t best = MAX(self->best_count, self->tabu->best_count);
  return MAX(best, visit->to_beat) >= self->bound || (visit->goal && best >= visit->goal);
}

bool visit_island(Island *self, const Visit *visit) {
  BEGIN;
  if (!self->branching) {
    allocate_graph(self, visit->whole);
    RETURN_IF_FAILED;
    for (self->index = 0; self->index < self->origin.length; self->index++) {
      copy_neighbours(self, visit, self->index);
      PAUSE(3 * list_at(visit->whole->adjacent, self->origin.at[self->index]).length);
    }
    open_workshop(self, visit->placing);
    RETURN_IF_FAILED;
    for (self->index = 0; uses(ctx, NA_SHORTCUT_LOCAL_SEARCH) &&
                          self->index < FIRST_MOVES * self->origin.length && !is_done(self, visit);
         self->index++) {
      tabu_move(self->tabu);
      PAUSE(0);
    }
    if (!is_done(self, visit))
      AWAIT(cover_with_cliques(self->cliques, self->shop.position, visit->placing->graph,
                               self->origin.at));
  } else {
    self->turn_end = ctx->work + visit->work / TABU_SHARE;
    while (uses(ctx, NA_SHORTCUT_LOCAL_SEARCH) && ctx->work < self->turn_end &&
           !is_done(self, visit)) {
      tabu_move(self->tabu);
      PAUSE(0);
    }
  }
  keep_tabu_best(self);
  if (is_done(self, visit)) FINISH;

  self->branching->to_beat = MAX(self->branching->to_beat, MAX(self->best_count, visit->to_beat));
  self->turn_end = ctx->work + visit->work;
  AWAIT_TURN(self->turn_end, self->finished, branch_and_bound(self->branching));
  self->bound = MIN(self->bound, MAX(self->branching->bound, self->branching->to_beat));
  /* The local search goes on from a better arrangement. */
  for (self->index = 0; self->branching->best.length > self->best_count &&
                        self->index < self->branching->best.length;
       self->index++) {
    tabu_force(self->tabu, self->branching->best.at[self->index]);
    PAUSE(0);
  }
  keep_tabu_best(self);
  END;
}
