/* Counts where every clique of some family must be filled, as the rows, columns and regions of a
 * crown puzzle must. The filling search visits each arrangement, but for the last piece, whose
 * squares are counted. Each node after two pieces is a sub-task.
 *
 * A trial gives up after a fixed amount of work, and shares none. It is for boards with few
 * arrangements, where a dynamic programme would carry many dead states. */
#include "count/counting.h"
#include "graph/adjacency.h"
#include "search/filling.h"

enum { SPLIT_DEPTH = 2, TRIAL_WORK = 30000000 };

typedef struct {
  Families families;
  Filling *filling;
  Word *conflicts;
  Share share;
  int64_t tasks, turn, work_end;
  uint64_t ways;
} FillingCount;

static void choose_families(FillingCount *self, const Component *component) {
  const Graph *graph = component->graph;
  for (int32_t i = 0; i < graph->family_count && self->families.count < MOST_FAMILIES; i++) {
    Partition family = within_component(self, component, &graph->families[i]);
    if (family.count == component->tally.most) self->families.at[self->families.count++] = family;
  }
}

/* Takes a step, and says whether that has entered a new node at this depth. */
static bool enters(FillingCount *self, int32_t *depth) {
  int32_t before = filling_depth(self->filling);
  advance_filling(self->filling);
  *depth = filling_depth(self->filling);
  return *depth > before;
}

static void number_task(FillingCount *self) {
  int32_t depth = 0;
  if (!enters(self, &depth) || depth < SPLIT_DEPTH) return;
  self->tasks++;
  leave_node(self->filling);
}

static void count_on(FillingCount *self, const Component *component) {
  int32_t depth = 0;
  if (!enters(self, &depth)) return;
  if (depth == SPLIT_DEPTH && self->tasks)
    report_fraction(component, (double)self->turn / (double)self->tasks);
  if (depth == SPLIT_DEPTH && !takes_turn(self->share, &self->turn)) {
    leave_node(self->filling);
  } else if (depth == component->tally.most - 1) {
    self->ways += (uint64_t)free_vertices(self->filling);
    leave_node(self->filling);
  }
}

static bool goes_on(const FillingCount *self) {
  return filling_status(self->filling) == FILLING_GOES_ON &&
         context_of(self)->work < self->work_end;
}

static bool visit_fillings(Component *component, bool is_trial) {
  FRAME(FillingCount, component);
  Tally *tally = &component->tally;
  BEGIN;
  if (!uses(ctx, NA_SHORTCUT_LINE_FILLING) || tally->fewest < tally->most ||
      tally->most <= SPLIT_DEPTH || component->members.length > MOST_FOR_FILLING)
    FINISH;
  choose_families(self, component);
  if (!self->families.count) FINISH;
  self->filling = new_filling(self, component->members.length, &self->families, tally->most);
  AWAIT(adjacency_bits(self, &self->conflicts, component->graph, component->members,
                       component->local));
  self->share = is_trial ? (Share){0, 1} : component->share;
  self->work_end = is_trial ? ctx->work + TRIAL_WORK : INT64_MAX;
  if (!is_trial) {
    if (component->is_largest) report_divisible(component->counting);
    for (aim_filling(self->filling, self->conflicts, tally->most, EVERY_SET); goes_on(self);) {
      number_task(self);
      PAUSE(0);
    }
  }
  for (aim_filling(self->filling, self->conflicts, tally->most, EVERY_SET); goes_on(self);) {
    count_on(self, component);
    PAUSE(0);
  }
  if (filling_status(self->filling) == FILLING_GOES_ON) FINISH;
  natural_set(tally->ways, tally->ways, self->ways);
  component->method = "line-filling";
  END;
}

/* Lanes come only after the job that they divide has tried. */
bool try_filling(Component *component) {
  const Counting *whole = component->counting;
  bool is_tried = component->is_largest && option(whole->task, NA_OPTION_LANES) > 1;
  return is_tried || !(whole->graph->features & REGIONS) || visit_fillings(component, true);
}

bool count_filling(Component *component) { return visit_fillings(component, false); }
