/* The ways to add a mixed set. Each square of its first piece is a sub-task. */
#include "count/mixed_search.h"

typedef struct {
  Kinds *kinds;
  MixedSearch *search;
  Stock stock;
  uint64_t ways;
} Mixed;

bool count_mixed(Counting *counting) {
  FRAME(Mixed, counting);
  Task *task = counting->task;
  BEGIN;
  self->kinds = NEW(self, Kinds, 1);
  AWAIT(gather_kinds(self->kinds, task, NULL));
  self->search = new_mixed_search(self, self->kinds);
  AWAIT(prepare_mixed_search(self->search));
  self->stock = new_stock(self, self->search);
  report_divisible(counting);
  AWAIT(search_mixed(
      self->search, &self->stock,
      (MixedAim){.share = counting->share, .fraction = &task->figures[NA_FIGURE_FRACTION]},
      &self->ways));
  natural_set(counting->tally.ways, counting->tally.ways, self->ways);
  counting->method = "mixed";
  END;
}
