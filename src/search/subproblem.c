#include "search/subproblem.h"

#include <string.h>

#include "search/tuning.h"

/* For a cover: the needs, divided by the most that a set meets. */
static int64_t fewest_by_division(const Position *position, Span vertices) {
  const Instance *instance = position->instance;
  Span sets = variables_among(instance, vertices);
  int32_t most_met = 1;
  FOR_EACH (set, sets) most_met = MAX(most_met, position->degree[set]);
  return (vertices.length - sets.length + most_met - 1) / most_met;
}

Standing first_standing(const Position *position, Span vertices) {
  const Instance *instance = position->instance;
  ValueRange range = value_range(instance, vertices);
  if (instance->sense == COVERING) range.most = -fewest_by_division(position, vertices);
  return (Standing){.value = range.most < 0 || instance->quota ? -UNBOUNDED : 0,
                    .bound = range.most < range.least ? -UNBOUNDED : range.most};
}

Subproblem *new_subproblem(const void *owner, const Parent *parent, Span vertices,
                           Standing standing) {
  Subproblem *self = NEW(owner, Subproblem, 1);
  Instance *instance = NEW(self, Instance, 1);
  if (!instance) return NULL;
  *self = (Subproblem){.parent = parent,
                       .origin = vertices,
                       .instance = instance,
                       .range = value_range(parent->instance, vertices),
                       .standing = standing};
  return self;
}

/* Whether the visit is over once a solution with this value is counted in. */
static bool ends_visit(const Subproblem *self, int64_t value) {
  value = MAX(value, self->standing.value);
  return value >= self->visit.goal || self->standing.bound <= MAX(value, self->visit.bar);
}

bool is_visit_over(const Subproblem *self) { return ends_visit(self, -UNBOUNDED); }

void note_best(Subproblem *self, int64_t value) {
  ASSERT(value >= self->standing.value && value <= self->standing.bound);
  if (value == self->standing.value) return;
  self->standing.value = value;
  self->improved_at = self->visits;
  for (int32_t variable = 0; variable < self->instance->variables; variable++)
    self->parent->in_best[self->origin.at[variable]] = self->in_best[variable];
  context_of(self)->work += self->instance->variables;
}

void adopt_solution(Subproblem *self, Solution solution) {
  if (!solution.variables.at || solution.value <= self->standing.value) return;
  memset(self->in_best, 0, (size_t)self->instance->variables);
  FOR_EACH (variable, solution.variables) self->in_best[variable] = true;
  note_best(self, solution.value);
}

void note_bound(Subproblem *self, int64_t bound) {
  ASSERT(bound >= self->standing.value);
  self->standing.bound = bound < self->range.least ? -UNBOUNDED : MIN(self->standing.bound, bound);
}

int64_t work_for_finding(const Subproblem *self) {
  bool is_idle = self->visits > self->improved_at + IDLE_VISITS && self->tree &&
                 !context_of(self)->favours_finding;
  return self->visit.work / (is_idle ? IDLE_SHARE : 1);
}

static void plant_tree(Subproblem *self) {
  self->tree = new_tree(self, self->workspace, self->workspace->all, BEST, -UNBOUNDED);
  if (self->tree) use_symmetry(self->tree);
}

static bool is_worth_a_tree(const Instance *instance) {
  return instance->sense != COVERING ||
         instance->adjacent.first[instance->variables] <= MOST_ATTACKS_FOR_TREE;
}

static void start_searches(Subproblem *self) {
  const Techniques *techniques = self->parent->techniques;
  self->in_best = NEW(self, bool, self->instance->variables);
  if (is_worth_a_tree(self->instance))
    self->workspace = new_workspace(self, self->instance, techniques, self->parent->nodes);
  if (failed(context_of(self))) return;
  if (self->workspace) {
    mark_reduced(self->workspace->position);
    plant_tree(self);
  }
  if (techniques->new_local_search) self->local_search = techniques->new_local_search(self);
}

typedef struct {
  int64_t moves, work_end, value;
} LocalTurn;

/* Resumable: a few moves a vertex on the first visit, and a share of the work on later ones. */
static bool search_locally(Subproblem *subproblem) {
  FRAME(LocalTurn, subproblem);
  const Techniques *techniques = subproblem->parent->techniques;
  bool is_first = subproblem->visits == 1;
  BEGIN;
  self->value = -UNBOUNDED;
  self->work_end = ctx->work + work_for_finding(subproblem) / LOCAL_SEARCH_SHARE;
  for (; is_first ? self->moves < techniques->first_moves * subproblem->origin.length
                  : ctx->work < self->work_end;
       self->moves++) {
    if (ends_visit(subproblem, self->value)) break;
    self->value = techniques->move(subproblem);
    PAUSE(0);
  }
  if (self->value > subproblem->standing.value) techniques->collect(subproblem);
  END;
}

static bool should_start_cutting(const Subproblem *self) {
  const Techniques *techniques = self->parent->techniques;
  return !self->is_cutting && uses(context_of(self), NA_SHORTCUT_CUTS) &&
         techniques->is_time_to_cut && techniques->is_time_to_cut(self);
}

/* The old tree may have paused in the middle of anything, so all that it was using starts afresh.
 */
static void start_cutting(Subproblem *self) {
  Workspace *workspace = self->workspace;
  self->is_cutting = true;
  release(self->tree);
  release(workspace->fractional);
  abandon_calls(workspace->position);
  undo_to(workspace->position, (Checkpoint){0});
  workspace->fractional = new_fractional(workspace, workspace->position, workspace->rows);
  plant_tree(self);
  if (self->tree) cut_at_root(self->tree);
}

typedef struct {
  int64_t end;
  bool has_finished;
} Turn;

/* Resumable: goes on from where the last visit left the tree. */
static bool branch_awhile(Subproblem *subproblem) {
  FRAME(Turn, subproblem);
  BEGIN;
  if (should_start_cutting(subproblem)) start_cutting(subproblem);
  RETURN_IF_FAILED;
  raise_bar(subproblem->tree, MAX(subproblem->standing.value, subproblem->visit.bar));
  self->end = ctx->work + subproblem->visit.work / (ctx->favours_finding ? FINDING_SHARE : 1);
  AWAIT_TURN(self->end, self->has_finished, search_tree(subproblem->tree));
  adopt_solution(subproblem, best_in_tree(subproblem->tree));
  note_bound(subproblem, bound_of_tree(subproblem->tree));
  END;
}

typedef struct {
  Ints places;
  Lists order;
} Ordering;

/* Resumable. */
static bool start_sweep(Subproblem *subproblem) {
  FRAME(Ordering, subproblem);
  const Parent *parent = subproblem->parent;
  const int32_t *along = parent->structure.along;
  int32_t count = subproblem->instance->variables;
  BEGIN;
  for (int32_t i = 0; i < count; i++)
    push_int(self, &self->places, along ? along[subproblem->origin.at[i]] : 0);
  AWAIT(lists_by_label(self, &self->order, self->places.at, count, parent->structure.length + 1));
  subproblem->sweep = new_sweep(subproblem, subproblem->instance, self->order.items,
                                parent->techniques->widest_frontier);
  END;
}

/* Resumable: goes on from where the last visit left the frontier programme. */
static bool sweep(Subproblem *subproblem) {
  FRAME(Loop, subproblem);
  int64_t most =
      subproblem->instance->sense == PACKING ? subproblem->range.most : -next_value(subproblem);
  BEGIN;
  if (!subproblem->sweep) AWAIT(start_sweep(subproblem));
  AWAIT(sweep_awhile(subproblem->sweep, subproblem->visit.work, most, subproblem->dual));
  if (!outcome_of_sweep(subproblem->sweep)) FINISH;
  adopt_solution(subproblem, *outcome_of_sweep(subproblem->sweep));
  note_bound(subproblem, subproblem->standing.value);
  END;
}

static bool should_sweep(const Subproblem *self) {
  const Context *ctx = context_of(self);
  return self->visits > 1 && !self->instance->quota && !ctx->favours_finding &&
         uses(ctx, NA_SHORTCUT_FRONTIER);
}

bool visit_subproblem(Subproblem *self, Visit visit) {
  const Parent *parent = self->parent;
  const Techniques *techniques = parent->techniques;
  BEGIN;
  self->visit = visit;
  self->visits++;
  if (self->visits == 1) {
    if (parent->instance->quota) *self->instance = *parent->instance;
    else AWAIT(contract_instance(self->instance, parent->instance, self->origin, parent->local));
    start_searches(self);
    RETURN_IF_FAILED;
  }
  if (self->local_search && uses(ctx, NA_SHORTCUT_LOCAL_SEARCH)) AWAIT(search_locally(self));
  if (!is_visit_over(self) && self->tree && techniques->prepare && !self->is_prepared) {
    AWAIT(techniques->prepare(self));
    self->is_prepared = true;
  }
  if (!is_visit_over(self) && self->tree) AWAIT(branch_awhile(self));
  if (!is_visit_over(self) && should_sweep(self)) AWAIT(sweep(self));
  if (!is_visit_over(self) && self->local_search && techniques->intensify)
    AWAIT(techniques->intensify(self));
  END;
}
