/* Counts covers by the frontier programme, and by visiting them in the tree search. Either may take
 * far longer than the other, so they take turns. */
#include "count/counting.h"
#include "count/line_plan.h"
#include "graph/need_orbits.h"
#include "search/instance_plan.h"
#include "search/techniques.h"
#include "search/tree.h"
#include "search/tuning.h"

enum {
  FIRST_TURN_WORK = 1500,    /* for each set */
  FRONTIER_TURNS = 4,        /* for each of the tree's, unless the covers are the smallest */
  MOST_LEAF_COUNTS = 4000000 /* for a tree beside the programme */
};

typedef struct {
  Instance *instance;
  Workspace *workspace;
  FrontierPlan plan;  /* by lines; it has no stages if there is none */
  Frontier *frontier; /* NULL if there is none, or it has given way */
  Tree *tree;
  LeafCounts leaves;
  int64_t nodes, turn_end, turn_length;
  bool has_finished;
} CoverCount;

static bool contract(Instance *instance, const Component *component) {
  const Counting *counting = component->counting;
  if (component->symmetry)
    return contract_by_symmetry(instance, counting->needs, counting->task->problem->board,
                                component->symmetry);
  return contract_instance(instance, &counting->needs->instance, component->members,
                           component->local);
}

static bool has_dual_bound(const CoverCount *self, const Tally *tally) {
  return !self->plan.stages && tally->most < self->instance->variables && !self->instance->weight &&
         uses(context_of(self), NA_SHORTCUT_FRACTIONAL);
}

static void plan_by_lines(CoverCount *self, const Component *component) {
  const LineGraph *lines = new_line_graph(self, component);
  NaGoal goal = component->counting->task->problem->goal;
  if (lines) self->plan = plan_lines(self, lines, goal, component->tally.most);
}

static void start_frontier(CoverCount *self, const Component *component) {
  const Tally *tally = &component->tally;
  const int32_t *dual = has_dual_bound(self, tally) ? self->workspace->rows->dual.at : NULL;
  FrontierPlan plan =
      self->plan.stages
          ? self->plan
          : plan_instance(self, self->instance, self->workspace->all.at, 64, tally->most, dual);
  plan.fewest = tally->fewest;
  plan.sizes = component->sum_suffices           ? SUM_ONLY
               : component->counting->is_optimum ? SMALLEST_ONLY
                                                 : EVERY_SIZE;
  self->frontier = new_frontier(self, plan);
}

static void end_frontier(CoverCount *self, Component *component) {
  if (add_frontier_ways(self->frontier, component->tally.ways)) component->method = "frontier";
  release(self->frontier);
  self->frontier = NULL;
}

static void start_tree(CoverCount *self, const Tally *tally) {
  int32_t stride = self->instance->variables + 1;
  self->leaves =
      (LeafCounts){NEW(self, uint64_t, (int64_t)(tally->most + 1) * stride), stride, tally->fewest};
  self->tree = new_tree(self, self->workspace, self->workspace->all, EVERY, -tally->most - 1);
  if (self->tree) count_leaves_in(self->tree, self->leaves);
}

typedef struct {
  int32_t taken, spare, more;
  Natural term; /* the leaves with `taken` and `spare`, times the ways to choose `more` of those */
} Adding;

static void add_term(Adding *self, Tally *tally) {
  if (self->taken + self->more >= tally->fewest)
    natural_add(tally->ways, ways_of(tally, self->taken + self->more), &self->term, 1);
  natural_multiply(self, &self->term, (uint32_t)(self->spare - self->more));
  natural_divide(&self->term, (uint32_t)self->more + 1);
}

/* Resumable: each leaf counts with every choice of its spare sets. */
static bool add_leaves(Tally *tally, LeafCounts leaves) {
  FRAME(Adding, leaves.at);
  BEGIN;
  for (; self->taken <= tally->most; self->taken++)
    for (self->spare = 0; self->spare < leaves.stride; self->spare++) {
      natural_set(self, &self->term, *leaves_at(leaves, self->taken, self->spare));
      for (self->more = 0; self->term.length && self->taken + self->more <= tally->most;
           self->more++) {
        add_term(self, tally);
        PAUSE(10);
      }
    }
  END;
}

bool count_covers(Component *component) {
  FRAME(CoverCount, component);
  Tally *tally = &component->tally;
  BEGIN;
  report_fraction(component, 0);
  self->instance = NEW(self, Instance, 1);
  AWAIT(contract(self->instance, component));
  self->workspace = new_workspace(self, self->instance, &COVERING_TECHNIQUES, &self->nodes);
  if (uses(ctx, NA_SHORTCUT_FRONTIER)) plan_by_lines(self, component);
  if (has_dual_bound(self, tally)) AWAIT(relax_root(self->workspace, -tally->most));
  RETURN_IF_FAILED;
  if (uses(ctx, NA_SHORTCUT_FRONTIER)) start_frontier(self, component);
  for (self->turn_length = (int64_t)FIRST_TURN_WORK * (self->instance->variables + 1);
       !component->method; self->turn_length = MIN(2 * self->turn_length, LONGEST_VISIT_WORK)) {
    if (self->frontier) {
      self->turn_end =
          ctx->work + self->turn_length * (component->counting->is_optimum ? 1 : FRONTIER_TURNS);
      AWAIT_TURN(self->turn_end, self->has_finished, run_frontier(self->frontier));
      if (self->has_finished) end_frontier(self, component);
      if (self->has_finished || (int64_t)tally->most * self->instance->variables > MOST_LEAF_COUNTS)
        continue;
    }
    if (!self->tree) start_tree(self, tally);
    self->turn_end = ctx->work + self->turn_length;
    AWAIT_TURN(self->turn_end, self->has_finished, search_tree(self->tree));
    if (!self->has_finished) continue;
    AWAIT(add_leaves(tally, self->leaves));
    component->method = "search";
  }
  END;
}
