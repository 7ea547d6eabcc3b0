/* The search is a loop over nodes, with its own stack of decisions. A node is the position, in
 * which some vertices are taken and some struck. The left child of a decision takes its vertex, and
 * the right child strikes it and replaces the parent. Whenever a step changes the node, the loop
 * starts again, so that the reductions see the change. */
#include "search/branch.h"

#include <string.h>

#include "search/tuning.h"

/* A clique is added as a cut if it is violated by the first. It is sought only from vertices whose
 * primal values lie between the other two, since a whole or empty one lies in no violated clique.
 */
enum { LEAST_VIOLATION = ONE / 16, LEAST_SEED = ONE / 64, MOST_SEED = ONE - ONE / 16 };

typedef struct {
  int32_t vertex, bound;
  Checkpoint before;
} Decision;

struct Branching {
  const SearchContext *context;
  Span vertices;
  Checkpoint start;
  int32_t to_beat; /* the bar */
  int32_t bound;   /* no set is larger than both this and the bar */
  Ints best;

  Decision *decisions;
  int32_t depth;
  int32_t node_bound; /* the same as `bound`, for the sets below this node */
  Ints living, order; /* the node's vertices, and scratch */
  int32_t node_bar;   /* what the living must beat; fixed for a step, though the bar may rise */
  int32_t cut_passes, cuts, seed; /* for cliques alone */
  Cutting *cutting;               /* NULL unless it cuts in earnest */
  Branching *nested;
};

Branching *new_branching(const void *owner, const SearchContext *context, Span vertices) {
  Branching *self = NEW(owner, Branching, 1);
  int32_t *own = NEW(self, int32_t, vertices.length);
  if (!own) return NULL;
  memcpy(own, vertices.at, (size_t)vertices.length * sizeof *own);
  self->context = context;
  self->vertices = (Span){own, vertices.length};
  self->bound = self->node_bound = vertices.length;
  self->cut_passes = CUT_PASSES;
  self->start = checkpoint(context->position);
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
  return self->context->position->taken_count - self->start.taken_count;
}

static void list_living(Branching *self) {
  self->living.length = 0;
  FOR_EACH (vertex, self->vertices) {
    self->living.at[self->living.length] = vertex;
    self->living.length += self->context->position->alive[vertex];
  }
  context_of(self)->work += self->vertices.length;
}

/* Keeps what is taken, with these vertices besides, if that beats the best. */
static void record(Branching *self, Span more) {
  if (taken_so_far(self) + more.length <= self->to_beat) return;
  self->best.length = 0;
  FOR_EACH (vertex,
            ((Span){self->context->position->taken + self->start.taken_count, taken_so_far(self)}))
    self->best.at[self->best.length++] = vertex;
  FOR_EACH (vertex, more) self->best.at[self->best.length++] = vertex;
  self->to_beat = self->best.length;
  ASSERT(self->to_beat <= MAX(self->bound, self->node_bound));
}

static int32_t band_of(const Branching *self, int32_t vertex) {
  return (ONE - relaxation_of(self->context->fractional)->primal[vertex]) / (ONE / ROUNDING_BANDS);
}

/* Takes the vertices greedily, by falling primal value. */
static void round_primal(Branching *self) {
  Position *position = self->context->position;
  int32_t next_place[ROUNDING_BANDS + 2] = {0};
  FOR_EACH (vertex, living_of(self)) next_place[band_of(self, vertex) + 1]++;
  for (int32_t band = 1; band <= ROUNDING_BANDS; band++) next_place[band] += next_place[band - 1];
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

/* From the fractional bound to closing the node. */
static int64_t distance_of(const Branching *self) {
  return relaxation_of(self->context->fractional)->bound -
         (int64_t)(self->to_beat + 1 - taken_so_far(self)) * ONE;
}

/* Taking a vertex costs the bound its reduced cost, and striking one costs minus that. Where the
 * bound cannot afford that, the other choice is forced. Says whether any was. */
static bool fix_by_reduced_cost(Branching *self) {
  Position *position = self->context->position;
  const Relaxation *relaxation = relaxation_of(self->context->fractional);
  int64_t spare = distance_of(self);
  int32_t before = position->struck_count;
  FOR_EACH (vertex, living_of(self)) {
    if (!position->alive[vertex]) continue;
    if (relaxation->reduced_cost[vertex] > spare) strike_vertex(position, vertex);
    else if (-relaxation->reduced_cost[vertex] > spare) take_vertex(position, vertex);
  }
  return position->struck_count > before;
}

/* The smallest component of the living vertices, listed in `order`; empty if there is only one. */
static Span smallest_component(Branching *self) {
  Position *position = self->context->position;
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
  Position *position = self->context->position;
  FOR_EACH (vertex, best_branch(self->nested)) take_vertex(position, vertex);
  release(self->nested);
  self->nested = NULL;
}

/* A vertex that the primal values leave in doubt and whose neighbours hold much of them. */
static int32_t choose_vertex(const Branching *self) {
  const Position *position = self->context->position;
  const int32_t *primal = relaxation_of(self->context->fractional)->primal;
  int32_t best = 0;
  int64_t most = -1;
  FOR_EACH (vertex, living_of(self)) {
    int64_t doubt = MIN(primal[vertex], ONE - primal[vertex]) + 1;
    int64_t displaced = 0;
    FOR_EACH (other, list_at(position->adjacent, vertex))
      displaced += position->alive[other] ? primal[other] : 0;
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
  undo_to(self->context->position, decision.before);
  strike_vertex(self->context->position, decision.vertex);
  self->node_bound = decision.bound;
  return true;
}

static bool is_small(const Branching *self) {
  return self->living.length <=
         (uses(context_of(self), NA_SHORTCUT_SMALL_CASES) ? MOST_FOR_BIT_SETS : 0);
}

/* Returns the work done. */
static int32_t seek_cut(Branching *self, int32_t vertex) {
  const SearchContext *context = self->context;
  const int32_t *primal = relaxation_of(context->fractional)->primal;
  if (primal[vertex] > LEAST_SEED && primal[vertex] < MOST_SEED)
    self->cuts += add_heavy_clique(context->cliques, context->position, vertex, primal,
                                   ONE + LEAST_VIOLATION);
  return 10;
}

static void branch_on(Branching *self, int32_t vertex) {
  Position *position = self->context->position;
  ASSERT(self->depth < self->vertices.length && position->alive[vertex]);
  self->decisions[self->depth++] = (Decision){vertex, self->node_bound, checkpoint(position)};
  take_vertex(position, vertex);
}

/* Stays at this node if it can still beat the bar, and otherwise backtracks. */
static bool has_open_node(Branching *self) {
  return self->bound > self->to_beat && (self->node_bound > self->to_beat || backtrack(self));
}

bool branch_and_bound(Branching *self) {
  const SearchContext *context = self->context;
  Position *position = context->position;
  BEGIN;
  while (has_open_node(self)) {
    ++*context->nodes;

    /* 1. Reduce. */
    AWAIT(reduce(context->reduction, position, self->vertices, NODE_REASON_DEGREE));
    list_living(self);
    limit_node(self, self->living.length);
    self->node_bar = self->to_beat - taken_so_far(self);

    /* 2. A small node is solved outright, and so closed. */
    if (is_small(self)) {
      AWAIT(search_small(context->small, position, living_of(self), MAX(-1, self->node_bar),
                         context->nodes));
      if (best_small(context->small).at) record(self, best_small(context->small));
      self->node_bound = 0;
      continue;
    }

    if (uses(ctx, NA_SHORTCUT_FRACTIONAL)) {
      /* 3. Bound, and round the primal values in the hope of a better set. */
      AWAIT(bound_fractionally(context->fractional, query_at(self->cutting, self->depth,
                                                             living_of(self), self->node_bar + 1)));
      limit_node(self, relaxation_of(context->fractional)->bound / ONE);
      if (self->node_bound > self->to_beat) round_primal(self);

      /* 4. Prune, or else fix vertices by their reduced costs. */
      if (self->node_bound <= self->to_beat || fix_by_reduced_cost(self)) continue;

      /* 5. At the root, add the cliques that the primal values violate, and perhaps other cuts. */
      if (!self->depth &&
          (self->cutting ? should_cut(self->cutting, &context->cliques->rows, distance_of(self))
                         : self->cut_passes)) {
        for (self->cuts = self->seed = 0; self->seed < self->living.length; self->seed++)
          PAUSE(seek_cut(self, self->living.at[self->seed]));
        self->cut_passes = self->cuts ? self->cut_passes - 1 : 0;
        if (self->cutting)
          AWAIT(cut(self->cutting, &context->cliques->rows, position, living_of(self),
                    relaxation_of(context->fractional)->primal));
        if (self->cuts || self->cutting) continue;
      }
    }

    /* 6. If the node has fallen apart, solve its smallest component by itself. Otherwise branch. */
    Span apart = uses(ctx, NA_SHORTCUT_COMPONENTS) ? smallest_component(self) : (Span){0};
    if (apart.length) {
      self->nested = new_branching(self, context, apart);
      AWAIT(branch_and_bound(self->nested));
      adopt_nested(self);
    } else {
      branch_on(self, choose_vertex(self));
    }
    PAUSE(25 * self->living.length);
  }
  self->bound = MIN(self->bound, self->to_beat);
  undo_to(position, self->start);
  END;
}

void cut_at_root(Branching *self) { self->cutting = new_cutting(self); }

void raise_bar(Branching *self, int32_t to_beat) { self->to_beat = MAX(self->to_beat, to_beat); }
Span best_branch(const Branching *self) { return (Span){self->best.at, self->best.length}; }
int32_t branching_bound(const Branching *self) { return MAX(self->bound, self->to_beat); }
