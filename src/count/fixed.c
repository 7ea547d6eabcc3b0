/* By Burnside's lemma, the classes of arrangements number the mean of those that each symmetry
 * fixes. A fixed arrangement is made of whole orbits, so it is the same question with orbits for
 * squares: a Component with a `symmetry`. */
#include "count/counting.h"

typedef struct {
  Symmetry symmetry;
  Span all;
  Component *component;
} Fixing;

static void pose(Fixing *self, Counting *counting) {
  int32_t most = counting->needs ? counting->needs->instance.variables : counting->partition.count;
  int64_t size = counting->add == NA_ADD_SET ? 0 : MIN(counting->add, most + 1);
  self->component = new_component(self, counting, self->all, self->all.at);
  if (!self->component) return;
  self->component->symmetry = self->symmetry;
  self->component->tally = takes_any(counting->add) ? new_tally(self->component, 0, most)
                                                    : new_tally(self->component, size, size);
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
  AWAIT(find_symmetries(counting->symmetries, counting->task, counting->graph));
  counting->task->figures[NA_FIGURE_DIVISOR] = counting->symmetries->order;
  if (has_no_way(counting)) FINISH;
  AWAIT(want_components(counting));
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
