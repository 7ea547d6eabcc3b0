/* Counts by the frontier programme, for short-range pieces and narrow boards. A state is what the
 * pieces so far forbid among the squares to come. */
#include "count/graph_plan.h"

enum {
  NARROW = 5, /* squares across */
  CHEAP_SEARCH = 30000000,
  CHEAP_FIXED_SEARCH = 1000000000, /* for all the arrangements, of which few are fixed */
};

typedef struct {
  GraphPlan *planned;
  Frontier *frontier;
} FrontierCount;

/* The search wins when few pieces are wanted, and when many lines leave few states to merge. */
static bool search_is_better(const Component *component, int32_t breadth) {
  const Task *task = component->counting->task;
  if (component->symmetry) return false;
  if (component->is_largest && option(task, NA_OPTION_LANES) > 1) return true;
  if (!uses(context_of(task), NA_SHORTCUT_SMALL_CASES) || breadth <= NARROW) return false;
  return is_search_cheaper(component, CHEAP_SEARCH) || component->graph->shape->lines > 2;
}

static bool advance(FrontierCount *self, const Component *component) {
  report_fraction(component, (double)stages_passed(self->frontier) / component->members.length);
  return run_frontier(self->frontier);
}

bool count_frontier(Component *component) {
  FRAME(FrontierCount, component);
  BEGIN;
  if (!uses(ctx, NA_SHORTCUT_FRONTIER)) FINISH;
  if (component->symmetry && is_search_cheaper(component, CHEAP_FIXED_SEARCH)) FINISH;
  self->planned = NEW(self, GraphPlan, 1);
  AWAIT(plan_graph(self->planned, component));
  if (!self->planned->plan.stages || search_is_better(component, self->planned->breadth)) FINISH;
  self->frontier = new_frontier(self, self->planned->plan);
  AWAIT(advance(self, component));
  if (add_frontier_ways(self->frontier, component->tally.ways)) component->method = "frontier";
  END;
}
