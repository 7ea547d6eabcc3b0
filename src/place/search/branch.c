#include "place/search/branch.h"

#include <string.h>

enum {
  SMALL_BELOW = 70, /* vertices */
  ROOT_ROUNDS = 400,
  NODE_ROUNDS = 100,
  CUT_ROUNDS = 8,
  NODE_DEGREE = 6, /* the reductions' largest reason below the root */
  SHARE_BANDS = 16,
};

Branching *new_branching(const void *owner, const Workshop *shop, Span vertices) {
  Branching *self = NEW(owner, Branching, 1);
  int32_t *own = NEW(self, int32_t, vertices.length);
  if (!own) return NULL;
  memcpy(own, vertices.at, (size_t)vertices.length * sizeof *own);
  self->shop = shop;
  self->vertices = (Span){own, vertices.length};
  self->bound = self->node_bound = vertices.length;
  self->cut_rounds = CUT_ROUNDS;
  self->start = checkpoint(shop->position);
  self->best.at = NEW(self, int32_t, vertices.length);
  self->living.at = NEW(self, int32_t, vertices.length);
  self->order.at = NEW(self, int32_t, vertices.length);
  self->decisions = NEW(self, Decision, vertices.length);
  return self->decisions ? self : NULL;
}

static Span living_of(const Branching *self) {
  return (Span){self->living.at, self->living.length};
}
static int32_t taken_so_far(const Branching *self) {
  return self->shop->position->taken_count - self->start.taken_count;
}

static void list_living(Branching *self) {
  self->living.length = 0;
  FOR_EACH (vertex, self->vertices) {
    self->living.at[self->living.length] = vertex;
    self->living.length += self->shop->position->alive[vertex];
  }
  context_of(self)->work += self->vertices.length;
}

/* Keeps what is taken, with these vertices besides, if that beats the best. */
static void record(Branching *self, Span more) {
  if (taken_so_far(self) + more.length <= self->to_beat) return;
  self->best.length = 0;
  FOR_EACH (vertex,
            ((Span){self->shop->position->taken + self->start.taken_count, taken_so_far(self)}))
    self->best.at[self->best.length++] = vertex;
  FOR_EACH (vertex, more) self->best.at[self->best.length++] = vertex;
  self->to_beat = self->best.length;
}

static int32_t band_of(const Branching *self, int32_t vertex) {
  return (ONE - self->shop->fractional->share[vertex]) / (ONE / SHARE_BANDS);
}

/* Takes the vertices greedily, by falling share. */
static void round_shares(Branching *self) {
  Position *position = self->shop->position;
  int32_t next_place[SHARE_BANDS + 2] = {0};
  FOR_EACH (vertex, living_of(self)) next_place[band_of(self, vertex) + 1]++;
  for (int32_t band = 1; band <= SHARE_BANDS; band++) next_place[band] += next_place[band - 1];
  FOR_EACH (vertex, living_of(self)) self->order.at[next_place[band_of(self, vertex)]++] = vertex;
  int64_t stamp = ++position->stamp;
  int32_t count = 0;
  FOR_EACH (vertex, ((Span){self->order.at, self->living.length})) {
    if (position->mark[vertex] == stamp) continue;
    self->order.at[count++] = vertex;
    FOR_EACH (other, list_at(position->adjacent, vertex)) position->mark[other] = stamp;
  }
  context_of(self)->work += 12 * self->living.length;
  record(self, (Span){self->order.at, count});
}

/* Taking a vertex costs the bound its excess, and striking one costs its shortfall. Where the
 * bound cannot afford that, the other choice is forced. Says whether any was. */
static bool fix_by_bound(Branching *self) {
  Position *position = self->shop->position;
  const Fractional *fractional = self->shop->fractional;
  int64_t spare = fractional->bound - (int64_t)(self->to_beat + 1 - taken_so_far(self)) * ONE;
  int32_t before = position->struck_count;
  FOR_EACH (vertex, living_of(self)) {
    if (!position->alive[vertex]) continue;
    if (fractional->excess[vertex] > spare) strike_vertex(position, vertex);
    else if (-fractional->excess[vertex] > spare) take_vertex(position, vertex);
  }
  return position->struck_count > before;
}

/* The smallest component of the living vertices, listed in `order`; empty if there is only one. */
static Span smallest_component(Branching *self) {
  Position *position = self->shop->position;
  Span smallest = {self->order.at, self->living.length};
  int32_t *next = self->order.at;
  position->stamp++;
  FOR_EACH (vertex, living_of(self)) {
    if (position->mark[vertex] == position->stamp) continue;
    Span found = {next, gather_component(position, vertex, next)};
    if (found.length < smallest.length) smallest = found;
    next += found.length;
  }
  if (smallest.length == self->living.length) smallest.length = 0;
  return smallest;
}

static void adopt_nested(Branching *self) {
  Position *position = self->shop->position;
  FOR_EACH (vertex, ((Span){self->nested->best.at, self->nested->best.length}))
    take_vertex(position, vertex);
  release(self->nested);
  self->nested = NULL;
}

/* A vertex that the shares leave in doubt and whose neighbours hold much of them. */
static int32_t choose_vertex(const Branching *self) {
  const Position *position = self->shop->position;
  const int32_t *share = self->shop->fractional->share;
  int32_t best = 0;
  int64_t most = -1;
  FOR_EACH (vertex, living_of(self)) {
    int64_t doubt = MIN(share[vertex], ONE - share[vertex]) + 1;
    int64_t displaced = 0;
    FOR_EACH (other, list_at(position->adjacent, vertex))
      displaced += position->alive[other] ? share[other] : 0;
    int64_t score = doubt * displaced + position->degree[vertex];
    if (score <= most) continue;
    most = score;
    best = vertex;
  }
  return best;
}

static void limit_node(Branching *self, int64_t more) {
  self->node_bound = (int32_t)MIN(self->node_bound, taken_so_far(self) + more);
  if (!self->depth) self->bound = self->node_bound;
}

/* Strikes the vertex of the latest decision that can still pay. False if there is none. */
static bool backtrack(Branching *self) {
  while (self->depth && self->decisions[self->depth - 1].bound <= self->to_beat) self->depth--;
  if (!self->depth) return false;
  Decision decision = self->decisions[--self->depth];
  undo_to(self->shop->position, decision.before);
  strike_vertex(self->shop->position, decision.vertex);
  self->node_bound = decision.bound;
  return true;
}

static bool is_small(const Branching *self) {
  return self->living.length <= (uses(context_of(self), NA_SHORTCUT_SMALL_CASES) ? SMALL_BELOW : 0);
}

bool branch_and_bound(Branching *self) {
  const Workshop *shop = self->shop;
  Position *position = shop->position;
  Fractional *fractional = shop->fractional;
  BEGIN;
  while (self->bound > self->to_beat && (self->node_bound > self->to_beat || backtrack(self))) {
    ++*shop->nodes;
    AWAIT(reduce(shop->reduction, position, self->vertices, NODE_DEGREE));
    list_living(self);
    limit_node(self, self->living.length);
    if (is_small(self)) {
      /* `to_beat` may rise meanwhile, so the bar that was set is kept in `index`. */
      self->index = MAX(-1, self->to_beat - taken_so_far(self));
      AWAIT(search_small(shop->small, position, living_of(self), self->index));
      if (shop->small->best_count > self->index)
        record(self, (Span){shop->small->best, shop->small->best_count});
      *shop->nodes += shop->small->nodes;
      self->node_bound = 0;
      continue;
    }

    if (uses(ctx, NA_SHORTCUT_FRACTIONAL)) {
      self->index = self->to_beat + 1 - taken_so_far(self);
      AWAIT(bound_fractionally(fractional, living_of(self), self->index,
                               self->depth ? NODE_ROUNDS : ROOT_ROUNDS));
      limit_node(self, fractional->bound / ONE);
      if (self->node_bound > self->to_beat) round_shares(self);
      if (self->node_bound <= self->to_beat || fix_by_bound(self)) continue;
      if (!self->depth && self->cut_rounds) {
        self->cuts = 0;
        for (self->index = 0; self->index < self->living.length; self->index++) {
          int32_t vertex = self->living.at[self->index];
          if (fractional->share[vertex] > ONE / 64 && fractional->share[vertex] < ONE - ONE / 16)
            self->cuts += add_heavy_clique(fractional->cliques, position, vertex, fractional->share,
                                           ONE + ONE / 16);
          PAUSE(10);
        }
        self->cut_rounds = self->cuts ? self->cut_rounds - 1 : 0;
        if (self->cuts) continue;
      }
    }

    Span apart = uses(ctx, NA_SHORTCUT_COMPONENTS) ? smallest_component(self) : (Span){0};
    if (apart.length) {
      self->nested = new_branching(self, shop, apart);
      AWAIT(branch_and_bound(self->nested));
      adopt_nested(self);
    } else {
      int32_t vertex = choose_vertex(self);
      self->decisions[self->depth++] = (Decision){vertex, self->node_bound, checkpoint(position)};
      take_vertex(position, vertex);
    }
    PAUSE(25 * self->living.length);
  }
  self->bound = MIN(self->bound, self->to_beat);
  undo_to(position, self->start);
  END;
}
