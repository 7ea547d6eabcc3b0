/* A fixed arrangement is made of whole orbits. Most methods of the plain count have a form that
 * takes an orbit at a time, which halves the frontier programme's width. Where none suits, and for
 * a mixed set, the orbits are searched. */
#include "count/fixed.h"

#include "count/mixed_search.h"
#include "count/sweep.h"

enum { CHEAP_SEARCH = 1000000000 }; /* for all the arrangements, of which few are fixed */

typedef struct {
  Symmetries *symmetries;
  Component *whole; /* the graph as one component. A mixed set has no graph, and so no members */
  int32_t method;
  MixedSearch *search;
  Stock stock;
  int32_t size;
  uint64_t ways;
} Fixing;

typedef struct {
  Components *components;
  Sweep *sweep;
  Frontier *frontier;
} FixedFrontier;

bool sweep_orbits(Component *whole) {
  FRAME(FixedFrontier, whole);
  BEGIN;
  if (!uses(ctx, NA_SHORTCUT_FRONTIER) || is_search_cheaper(whole, CHEAP_SEARCH)) FINISH;
  self->sweep = NEW(self, Sweep, 1);
  self->components = NEW(self, Components, 1);
  AWAIT(find_components(self->components, whole->whole->graph));
  whole->label = self->components->label;
  AWAIT(plan_sweep(self->sweep, whole));
  if (!self->sweep->course.stops) FINISH;
  self->frontier = new_frontier(self, self->sweep->course);
  AWAIT(run_frontier(self->frontier));
  if (frontier_place(self->frontier) < self->sweep->course.length) FINISH;
  add_frontier_ways(self->frontier, whole->tally.ways);
  whole->method = "frontier";
  END;
}

static const METHOD(ComponentMethod) METHODS[] = {
    {count_matchings, MARKS},  {count_few_fixed, ANY_GRAPH}, {try_tight, ANY_GRAPH},
    {sweep_orbits, ANY_GRAPH}, {count_tight, ANY_GRAPH},
};

static void pose(Fixing *self, Counting *counting) {
  int32_t count = counting->graph ? counting->graph->count : 0;
  int32_t *all = NEW(self, int32_t, count);
  self->whole = NEW(self, Component, 1);
  if (!self->whole) return;
  for (int32_t vertex = 0; vertex < count; vertex++) all[vertex] = vertex;
  *self->whole = (Component){.whole = counting,
                             .members = {all, count},
                             .local = all,
                             .partition = NEW(self, Partition, 1),
                             .scratch = new_unset(self, count),
                             .sum_suffices = counting->add == NA_ADD_ANY};
}

static void start_tally(Component *whole) {
  const Counting *counting = whole->whole;
  int64_t size = counting->graph ? MIN(counting->add, counting->graph->count + 1) : 0;
  whole->tally = takes_any(counting->add) ? new_tally(whole, 0, whole->partition->count)
                                          : new_tally(whole, size, size);
  whole->method = NULL;
}

bool add_fixed(Counting *counting) {
  FRAME(Fixing, counting);
  Component *whole = self->whole;
  BEGIN;
  self->symmetries = NEW(self, Symmetries, 1);
  pose(self, counting);
  whole = self->whole;
  AWAIT(find_symmetries(self->symmetries, counting->task, counting->graph));
  counting->task->figures[NA_FIGURE_DIVISOR] = self->symmetries->order;
  if (counting->graph) AWAIT(partition_graph((Partition *)whole->partition, counting->graph));
  for (whole->symmetry = 1; whole->symmetry < SYMMETRIES; whole->symmetry++) {
    if (!weight_of(self->symmetries, whole->symmetry)) continue;
    start_tally(whole);
    for (self->method = 0;
         whole->members.length && !whole->method && self->method < LENGTH(METHODS); self->method++)
      AWAIT(RUN_METHOD(METHODS[self->method], counting->graph->features, whole));
    for (self->size = whole->tally.fewest; !whole->method && self->size <= whole->tally.most;
         self->size++) {
      if (!self->search) {
        self->search = new_mixed_search(self, self->symmetries->kinds);
        AWAIT(prepare_mixed_search(self->search));
        self->stock = new_stock(self, self->search);
      }
      if (counting->graph) self->stock.copies[0] = self->size;
      self->ways = 0;
      AWAIT(search_mixed(self->search, &self->stock,
                         (MixedAim){.symmetry = whole->symmetry, .share = {0, 1}}, &self->ways));
      natural_set(whole->tally.ways, ways_of(&whole->tally, self->size), self->ways);
    }
    if (counting->add != NA_ADD_EACH) add_up(&whole->tally);
    add_tally(&counting->tally, &whole->tally, weight_of(self->symmetries, whole->symmetry));
    release(whole->tally.ways);
  }
  END;
}
