/* A fixed arrangement is made of whole orbits, so the frontier programme takes an orbit at each
 * stop. That halves its width. Where it is still too wide, and for a mixed set, the orbits are
 * searched. */
#include "count/fixed.h"

#include "count/mixed_search.h"
#include "count/sweep.h"

enum { CHEAP_SEARCH = 1000000000 }; /* for all the arrangements, of which few are fixed */

struct Fixing {
  int resume;
  Symmetries *symmetries;
  Symmetry symmetry;
  Component *whole; /* the graph as one component */
  Partitioning *partitioning;
  Sweep *sweep;
  Frontier *frontier;
  Tally tally;
  MixedSearch *search;
  Stock stock;
  int32_t size;
  uint64_t ways;
};

static void pose(Fixing *self, Counting *counting) {
  int32_t count = counting->graph->count;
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

static void start_tally(Fixing *self, const Counting *counting) {
  int64_t size = counting->graph ? MIN(counting->add, counting->graph->count + 1) : 0;
  self->tally = takes_any(counting->add) ? new_tally(self, 0, self->whole->partition->count)
                                         : new_tally(self, size, size);
  if (self->whole) self->whole->tally = self->tally;
}

static bool suits_frontier(const Fixing *self) {
  return self->whole && self->whole->members.length &&
         uses(context_of(self), NA_SHORTCUT_FRONTIER) &&
         !is_search_cheaper(self->whole, CHEAP_SEARCH);
}

static void add_to_count(Fixing *self, Counting *counting) {
  if (counting->add != NA_ADD_EACH) add_up(&self->tally);
  add_tally(&counting->tally, &self->tally, weight_of(self->symmetries, self->symmetry));
  release(self->tally.ways);
}

static bool fix_all(Fixing *self, Counting *counting) {
  BEGIN;
  self->symmetries = NEW(self, Symmetries, 1);
  AWAIT(find_symmetries(self->symmetries, counting->task, counting->graph));
  counting->task->figures[NA_FIGURE_DIVISOR] = self->symmetries->order;
  if (counting->graph) {
    pose(self, counting);
    AWAIT(
        partition_graph((Partition *)self->whole->partition, &self->partitioning, counting->graph));
  }
  for (self->symmetry = 1; self->symmetry < SYMMETRIES; self->symmetry++) {
    if (!weight_of(self->symmetries, self->symmetry)) continue;
    start_tally(self, counting);
    self->sweep = NEW(self, Sweep, 1);
    if (suits_frontier(self)) AWAIT(plan_sweep(self->sweep, self->whole, self->symmetry));
    RETURN_IF_FAILED;
    self->size = self->tally.fewest;
    if (self->sweep->course.stops) {
      self->frontier = new_frontier(self->sweep, self->sweep->course);
      AWAIT(run_frontier(self->frontier));
      if (frontier_place(self->frontier) == self->sweep->course.length) {
        add_frontier_ways(self->frontier, self->tally.ways);
        self->size = self->tally.most + 1;
      }
    }
    release(self->sweep);
    for (; self->size <= self->tally.most; self->size++) {
      if (!self->search) {
        self->search = new_mixed_search(self, self->symmetries->kinds);
        AWAIT(prepare_mixed_search(self->search));
        self->stock = new_stock(self, self->search);
      }
      if (counting->graph) self->stock.copies[0] = self->size;
      self->ways = 0;
      AWAIT(search_mixed(self->search, &self->stock,
                         (MixedAim){.symmetry = self->symmetry, .share = {0, 1}}, &self->ways));
      natural_set(self->tally.ways, ways_of(&self->tally, self->size), self->ways);
    }
    add_to_count(self, counting);
  }
  END;
}

bool add_fixed(Counting *counting, Fixing **state) {
  return WITH_STATE(counting, *state, fix_all(*state, counting));
}
