/* By Burnside's lemma, the classes of arrangements number the mean of those that each symmetry
 * fixes. A fixed arrangement is made of whole orbits, so it is the same question with orbits for
 * squares: a Component with a `symmetry`. */
#include "count/counting.h"

typedef struct {
  Symmetry symmetry;
  Span all;
  Components *components;
  Partition *partition;
  int32_t *scratch;
  Component *component;
} Fixing;

static Tally tally_for(const Fixing *self, const Counting *counting) {
  int32_t most = counting->needs ? counting->needs->instance.variables : self->partition->count;
  int64_t size = counting->add == NA_ADD_SET ? 0 : MIN(counting->add, most + 1);
  return takes_any(counting->add) ? new_tally(self->component, 0, most)
                                  : new_tally(self->component, size, size);
}

static void pose(Fixing *self, Counting *counting) {
  self->component = NEW(self, Component, 1);
  if (!self->component) return;
  *self->component = (Component){.counting = counting,
                                 .graph = counting->graph,
                                 .members = self->all,
                                 .local = self->all.at,
                                 .label = self->components->label,
                                 .partition = self->partition,
                                 .scratch = self->scratch,
                                 .sum_suffices = counting->add == NA_ADD_ANY,
                                 .symmetry = self->symmetry,
                                 .share = {0, 1},
                                 .tally = tally_for(self, counting)};
}

/* Where there is no arrangement at all, a search for fixed ones could be long, and in vain. */
static bool has_no_way(const Counting *counting) {
  for (int32_t size = 0; size <= counting->tally.most; size++)
    if (ways_of(&counting->tally, size)->length) return false;
  return !counting->is_shared;
}

bool add_fixed(Counting *counting) {
  FRAME(Fixing, counting);
  BEGIN;
  counting->symmetries = NEW(self, Symmetries, 1);
  self->all = new_range(self, vertices_of(counting));
  self->scratch = new_unset(self, self->all.length);
  self->components = NEW(self, Components, 1);
  self->partition = NEW(self, Partition, 1);
  AWAIT(find_symmetries(counting->symmetries, counting->task, counting->graph));
  counting->task->figures[NA_FIGURE_DIVISOR] = counting->symmetries->order;
  if (has_no_way(counting)) FINISH;
  if (counting->graph) AWAIT(partition_graph(self->partition, counting->graph));
  if (counting->graph) AWAIT(find_components(self->components, counting->graph));
  for (self->symmetry = 1; self->symmetry < SYMMETRIES; self->symmetry++) {
    if (!class_size(counting->symmetries, self->symmetry)) continue;
    pose(self, counting);
    AWAIT(count_component(self->component));
    if (counting->add != NA_ADD_EACH) add_up(&self->component->tally);
    add_tally(&counting->tally, &self->component->tally,
              class_size(counting->symmetries, self->symmetry));
    release(self->component);
  }
  END;
}
