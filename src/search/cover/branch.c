/* The loop has the shape of search/branch.c's: the left child of a decision takes its set, and the
 * right child strikes it and replaces the parent. */
#include "search/cover/branch.h"

#include "search/tuning.h"

typedef struct {
  int32_t set, bound;
  Checkpoint before;
} Decision;

struct CoverBranching {
  const CoverContext *context;
  Span vertices;
  CoverAim aim;
  Endings endings;
  Checkpoint start;
  int32_t most, bound;
  Ints best;
  bool has_best;

  Decision *decisions;
  int32_t depth;
  int32_t node_bound; /* no cover below this node is smaller */
  Ints living, order; /* the node's vertices, the sets first; and scratch */
  int32_t living_sets;
  int32_t left;         /* sets that may still be taken; fixed for a step, though `most` may fall */
  Cutting *cutting;     /* NULL if it does not cut */
  const int32_t *image; /* NULL for none */
  Few *few;
  CoverBranching *nested;
};

static Rows *rows_of_needs(const void *owner, const SetSystem *system) {
  Rows *rows = NEW(owner, Rows, 1);
  if (!rows || !start_rows(rows, system->sets)) return NULL;
  rows->is_cover = true;
  for (int32_t need = system->sets; need < system->adjacent.count; need++, rows->lasting++) {
    FOR_EACH (set, list_at(&system->adjacent, need)) push_int(rows, &rows->members, set);
    close_row(rows, 1);
  }
  return rows;
}

CoverContext *new_cover_context(const void *owner, const SetSystem *system, int64_t *nodes) {
  CoverContext *self = NEW(owner, CoverContext, 1);
  const Lists *adjacent = &system->adjacent;
  int32_t *all = NEW(self, int32_t, adjacent->count);
  if (!all) return NULL;
  for (int32_t vertex = 0; vertex < adjacent->count; vertex++) all[vertex] = vertex;
  *self = (CoverContext){.system = system, .all = {all, adjacent->count}, .nodes = nodes};
  self->position = new_position(self, adjacent);
  self->rows = rows_of_needs(self, system);
  self->fractional = new_fractional(self, self->position, self->rows);
  self->reduction = NEW(self, CoverReduction, 1);
  if (!self->reduction) return NULL;
  *self->reduction = (CoverReduction){.system = system, .largest_degree = COVER_REASON_DEGREE};
  return self;
}

Query root_query(const CoverContext *context, int32_t most) {
  return (Query){{context->all.at, context->system->sets}, most, ROOT_ITERATIONS, ROOT_PATIENCE};
}

CoverBranching *new_cover_branching(const void *owner, const CoverContext *context, Span vertices,
                                    int32_t most, CoverAim aim, Endings endings) {
  CoverBranching *self = NEW(owner, CoverBranching, 1);
  int32_t *own = NEW(self, int32_t, vertices.length);
  if (!own) return NULL;
  *self = (CoverBranching){.context = context,
                           .vertices = {own, 0},
                           .aim = aim,
                           .endings = endings,
                           .start = checkpoint(context->position),
                           .most = most};
  for (int needs = 0; needs < 2; needs++)
    FOR_EACH (vertex, vertices)
      if ((vertex >= context->system->sets) == needs) own[self->vertices.length++] = vertex;
  self->best.at = NEW(self, int32_t, vertices.length);
  self->living.at = NEW(self, int32_t, vertices.length);
  self->order.at = NEW(self, int32_t, vertices.length);
  self->decisions = NEW(self, Decision, vertices.length);
  return self->decisions ? self : NULL;
}

static Span living_of(const CoverBranching *self) {
  return (Span){self->living.at, self->living.length};
}
static Span sets_of(const CoverBranching *self) {
  return (Span){self->living.at, self->living_sets};
}
static Span needs_of(const CoverBranching *self) {
  return (Span){self->living.at + self->living_sets, self->living.length - self->living_sets};
}
static int32_t taken_so_far(const CoverBranching *self) {
  return self->context->position->taken_count - self->start.taken_count;
}

static void list_living(CoverBranching *self) {
  self->living.length = self->living_sets = 0;
  FOR_EACH (vertex, self->vertices) {
    if (!self->context->position->alive[vertex]) continue;
    self->living.at[self->living.length++] = vertex;
    self->living_sets += vertex < self->context->system->sets;
  }
  context_of(self)->work += 2 * self->vertices.length;
}

/* What is taken, with these sets besides, is a cover. */
static void record(CoverBranching *self, Span more) {
  if (taken_so_far(self) + more.length > self->most) return;
  self->best.length = 0;
  FOR_EACH (set,
            ((Span){self->context->position->taken + self->start.taken_count, taken_so_far(self)}))
    self->best.at[self->best.length++] = set;
  FOR_EACH (set, more) self->best.at[self->best.length++] = set;
  self->has_best = true;
  self->most = self->aim == ANY_COVER ? -1 : self->best.length - 1;
}

static void limit_node(CoverBranching *self, int64_t more) {
  self->node_bound = (int32_t)MAX(self->node_bound, taken_so_far(self) + more);
  if (!self->depth) self->bound = self->node_bound;
}

static void close_node(CoverBranching *self) { self->node_bound = INT32_MAX; }

/* Taking a set costs the bound its reduced cost, and striking one costs minus that. Where the bound
 * cannot afford that, the other choice is forced. Says whether any was. */
static bool fix_by_reduced_cost(CoverBranching *self) {
  const CoverContext *context = self->context;
  const Relaxation *relaxation = relaxation_of(context->fractional);
  int64_t spare = (int64_t)self->left * ONE - relaxation->bound;
  int32_t before = context->position->struck_count;
  FOR_EACH (set, sets_of(self)) {
    if (!context->position->alive[set]) continue;
    if (relaxation->reduced_cost[set] > spare) strike_vertex(context->position, set);
    else if (-relaxation->reduced_cost[set] > spare)
      take_set(context->position, context->system, set);
  }
  return context->position->struck_count > before;
}

/* The smallest part of the living vertices, listed in `order`; empty if there is only one. */
static Span smallest_part(CoverBranching *self) {
  Position *position = self->context->position;
  Span smallest = {self->order.at, self->living.length};
  int32_t *next = self->order.at;
  position->stamp++;
  FOR_EACH (vertex, living_of(self)) {
    if (position->mark[vertex] == position->stamp) continue;
    Span found = {next, gather_part(position, self->context->system, vertex, next)};
    if (found.length < smallest.length) smallest = found;
    next += found.length;
  }
  if (smallest.length == self->living.length) smallest.length = 0;
  return smallest;
}

static void adopt_nested(CoverBranching *self) {
  Position *position = self->context->position;
  if (!self->nested->has_best) close_node(self);
  FOR_EACH (set, best_cover(self->nested)) take_set(position, self->context->system, set);
  FOR_EACH (vertex, self->nested->vertices)
    if (position->alive[vertex]) strike_vertex(position, vertex);
  release(self->nested);
}

/* A set that the primal values leave in doubt, and whose needs have few other choices. */
static int32_t choose_set(const CoverBranching *self) {
  const Position *position = self->context->position;
  const int32_t *primal = relaxation_of(self->context->fractional)->primal;
  int32_t best = 0;
  int64_t most = -1;
  FOR_EACH (set, sets_of(self)) {
    int64_t urgency = 0;
    FOR_EACH (need, list_at(position->adjacent, set))
      if (position->alive[need])
        urgency += ONE / (position->degree[need] * position->degree[need]) + 1;
    int64_t score = (MIN(primal[set], ONE - primal[set]) + 1) * urgency;
    if (score <= most) continue;
    most = score;
    best = set;
  }
  return best;
}

static void branch_on(CoverBranching *self, int32_t set) {
  Position *position = self->context->position;
  ASSERT(self->depth < self->vertices.length && position->alive[set]);
  self->decisions[self->depth++] = (Decision){set, self->node_bound, checkpoint(position)};
  take_set(position, self->context->system, set);
}

/* Stays at this node if it can still hold a cover of interest, and otherwise strikes the set of the
 * latest decision that can. False if there is none. */
static bool has_open_node(CoverBranching *self) {
  while (self->node_bound > self->most) {
    if (!self->depth) return false;
    Decision decision = self->decisions[--self->depth];
    undo_to(self->context->position, decision.before);
    strike_vertex(self->context->position, decision.set);
    self->node_bound = decision.bound;
  }
  return true;
}

/* Does to each set what has been done to its image. Says whether that changed the node. */
static bool follow_images(CoverBranching *self) {
  Position *position = self->context->position;
  int32_t before = position->struck_count;
  for (int32_t set = 0; self->image && set < self->context->system->sets; set++) {
    bool is_wanted = position->is_taken[self->image[set]];
    if (position->alive[self->image[set]]) continue;
    if (!position->alive[set] && position->is_taken[set] != is_wanted) close_node(self);
    if (!position->alive[set]) continue;
    if (is_wanted) take_set(position, self->context->system, set);
    else strike_vertex(position, set);
  }
  return position->struck_count > before;
}

static bool are_few(const CoverBranching *self) {
  return !self->image && uses(context_of(self), NA_SHORTCUT_SMALL_CASES) &&
         self->living.length <= MOST_FOR_FEW && self->left <= MOST_FEW &&
         (self->left <= ALWAYS_FEW || self->left * NEEDS_A_SET_FOR_FEW <= needs_of(self).length);
}

static void start_few(CoverBranching *self) {
  Endings endings = self->endings;
  if (endings.at) endings.at = ending_at(endings, taken_so_far(self), 0);
  self->few = new_few(self, self->context->position, self->context->system, living_of(self),
                      self->left, endings);
}

bool branch_for_cover(CoverBranching *self) {
  const CoverContext *context = self->context;
  Position *position = context->position;
  BEGIN;
  while (has_open_node(self)) {
    ++*context->nodes;

    /* 1. Reduce. */
    context->reduction->keeps_every_cover = self->aim == EVERY_COVER;
    AWAIT(reduce_cover(context->reduction, position, self->vertices));
    list_living(self);
    limit_node(self, needs_of(self).length > 0);
    self->left = self->most - taken_so_far(self);
    if (context->reduction->is_stuck) close_node(self);
    if (follow_images(self) || self->node_bound > self->most) continue;
    if (!needs_of(self).length && self->image && self->left && self->living_sets) {
      branch_on(self, self->living.at[0]);
      PAUSE(10);
      continue;
    }
    if (!needs_of(self).length) {
      if (self->aim == EVERY_COVER)
        ++*ending_at(self->endings, taken_so_far(self), self->living_sets);
      else record(self, (Span){0});
      close_node(self);
      continue;
    }

    /* 2. Bound, and prune or else fix sets by their reduced costs. At the root, cut. */
    if (uses(ctx, NA_SHORTCUT_FRACTIONAL) && self->left < self->living_sets &&
        (!self->depth || !are_few(self))) {
      AWAIT(bound_fractionally(context->fractional,
                               query_at(self->cutting, self->depth, sets_of(self), self->left)));
      limit_node(self, (relaxation_of(context->fractional)->bound + ONE - 1) / ONE);
      if (self->node_bound > self->most || fix_by_reduced_cost(self)) continue;
      if (!self->depth && self->cutting &&
          should_cut(self->cutting, context->rows,
                     (int64_t)self->left * ONE - relaxation_of(context->fractional)->bound)) {
        AWAIT(cut(self->cutting, context->rows, position, sets_of(self),
                  relaxation_of(context->fractional)->primal));
        continue;
      }
    }

    /* 3. A few large sets are searched for on bit sets. If they are found, fewer are tried. */
    if (are_few(self)) {
      start_few(self);
      AWAIT(search_few(self->few, context->nodes));
      if (found_by_few(self->few).at) record(self, found_by_few(self->few));
      else close_node(self);
      release(self->few);
      continue;
    }

    /* 4. If the node has fallen apart, solve its smallest part by itself. Otherwise branch. */
    Span apart = uses(ctx, NA_SHORTCUT_COMPONENTS) && self->aim != EVERY_COVER ? smallest_part(self)
                                                                               : (Span){0};
    if (apart.length) {
      self->nested =
          new_cover_branching(self, context, apart, self->left, SMALLEST_COVER, (Endings){0});
      AWAIT(branch_for_cover(self->nested));
      adopt_nested(self);
    } else {
      branch_on(self, choose_set(self));
    }
    PAUSE(25 * self->living.length);
  }
  self->bound = INT32_MAX;
  undo_to(position, self->start);
  END;
}

void cut_at_cover_root(CoverBranching *self) { self->cutting = new_cutting(self); }

void keep_symmetric(CoverBranching *self, const int32_t *image) { self->image = image; }

void lower_most(CoverBranching *self, int32_t most) { self->most = MIN(self->most, most); }

Span best_cover(const CoverBranching *self) {
  return (Span){self->has_best ? self->best.at : NULL, self->best.length};
}

int32_t cover_bound(const CoverBranching *self) { return MIN(self->bound, self->most + 1); }
