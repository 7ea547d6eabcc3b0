/* The methods that rest on mixed_search.h. */
#include "count/mixed_search.h"
#include "place/crowding.h"

typedef struct {
  Kinds *kinds;
  MixedSearch *search;
  Supply supply;
  int32_t size;
  uint64_t ways;
  bool is_crowded;
} Mixed;

/* The ways to add a mixed set. Each square of its first piece is a sub-task. */
bool count_mixed(Counting *counting) {
  FRAME(Mixed, counting);
  Task *task = counting->task;
  BEGIN;
  self->kinds = NEW(self, Kinds, 1);
  AWAIT(gather_kinds(self->kinds, task, NULL));
  AWAIT(find_crowding(self->kinds, &self->is_crowded));
  counting->method = self->is_crowded ? "bound" : "mixed";
  if (self->is_crowded) FINISH;
  self->search = new_mixed_search(self, self->kinds);
  AWAIT(prepare_mixed_search(self->search));
  self->supply = new_supply(self, self->search);
  report_divisible(counting);
  AWAIT(search_mixed(
      self->search, &self->supply,
      (MixedAim){.share = counting->share, .fraction = &task->figures[NA_FIGURE_FRACTION]},
      &self->ways));
  natural_set(counting->tally.ways, counting->tally.ways, self->ways);
  END;
}

/* The arrangements that a symmetry fixes, of a mixed set or of each number of one piece. */
bool search_orbits(Component *component) {
  FRAME(Mixed, component);
  Tally *tally = &component->tally;
  BEGIN;
  self->search = new_mixed_search(self, component->counting->symmetries->kinds);
  AWAIT(prepare_mixed_search(self->search));
  self->supply = new_supply(self, self->search);
  for (self->size = tally->fewest; self->size <= tally->most; self->size++) {
    if (component->graph) self->supply.copies[0] = self->size;
    self->ways = 0;
    AWAIT(search_mixed(self->search, &self->supply,
                       (MixedAim){.symmetry = component->symmetry, .share = {0, 1}}, &self->ways));
    natural_set(tally->ways, ways_of(tally, self->size), self->ways);
  }
  component->method = "mixed";
  END;
}
