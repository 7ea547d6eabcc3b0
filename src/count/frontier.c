/* Counts by the frontier programme, for short-range pieces and narrow boards. A state is what the
 * pieces so far forbid among the squares to come. */
#include "count/sweep.h"

enum { NARROW = 5, CHEAP_SEARCH = 30000000 };

typedef struct {
  Sweep *sweep;
  Frontier *frontier;
} FrontierCount;

/* The search wins when few pieces are wanted, and when many lines leave few states to merge. */
static bool search_is_better(const Component *component, int32_t breadth) {
  const Task *task = component->whole->task;
  if (component->is_largest && option(task, NA_OPTION_LANES) > 1) return true;
  if (!uses(context_of(task), NA_SHORTCUT_SMALL_CASES) || breadth <= NARROW) return false;
  return is_search_cheaper(component, CHEAP_SEARCH) || component->whole->graph->shape->lines > 2;
}

static bool advance(FrontierCount *self, const Component *component) {
  report_fraction(component, (double)frontier_place(self->frontier) / component->members.length);
  return run_frontier(self->frontier);
}

bool count_frontier(Component *component) {
  FRAME(FrontierCount, component);
  Tally *tally = &component->tally;
  BEGIN;
  if (!uses(ctx, NA_SHORTCUT_FRONTIER)) FINISH;
  self->sweep = NEW(self, Sweep, 1);
  AWAIT(plan_sweep(self->sweep, component));
  if (!self->sweep->course.stops || search_is_better(component, self->sweep->breadth)) FINISH;
  self->frontier = new_frontier(self, self->sweep->course);
  AWAIT(advance(self, component));
  if (frontier_place(self->frontier) < component->members.length) FINISH;
  add_frontier_ways(self->frontier, tally->ways);
  component->method = "frontier";
  END;
}
