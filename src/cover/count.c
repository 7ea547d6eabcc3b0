/* The count task for a cover. The parts of the set system do not affect each other, so their
 * tallies are multiplied. The smallest cover says how few each part needs, and so how many it can
 * have. All goes to the first share. */
#include "cover/fewest.h"
#include "cover/tally.h"

typedef struct {
  int resume;
  Fewest *fewest;
  Position *position;
  Parts *parts;
  int32_t *least; /* in each part */
  int64_t add, least_left;
  int32_t part;
  CoverTally *count;
  Tally product;
  Multiplying *multiplying;
} CoverCount;

static void pose(CoverCount *self) {
  const Fewest *fewest = self->fewest;
  CoverTally *count = self->count = NEW(self, CoverTally, 1);
  const SetSystem *system =
      system_of_part(count, self->parts, self->part, self->position, &fewest->needs->system);
  if (!system) return;
  int32_t least = self->least[self->part];
  int64_t spare = self->add == NA_ADD_ANY ? system->sets : self->add - fewest->placing->added;
  self->least_left -= least;
  *count = (CoverTally){.system = system,
                        .is_fewest = !spare,
                        .sum_suffices = self->add == NA_ADD_ANY,
                        .tally = new_tally(count, least, MIN(system->sets, least + spare))};
}

static void output(const CoverCount *self, Task *task) {
  int64_t size = MAX(0, self->add);
  bool has_ways = self->product.ways && size <= self->product.most && !option(task, NA_OPTION_PART);
  for (int32_t i = 0; has_ways && i < ways_of(&self->product, (int32_t)size)->length; i++)
    push_int(task, &task->numbers, (int32_t)ways_of(&self->product, (int32_t)size)->at[i]);
  task->figures[NA_FIGURE_ADDED] = (double)self->add;
  task->figures[NA_FIGURE_FRACTION] = 1;
}

static bool count_step(CoverCount *self, Task *task) {
  Fewest *fewest = self->fewest;
  BEGIN;
  fewest = self->fewest = new_fewest(self, task->problem);
  self->add = option(task, NA_OPTION_ADD);
  task->method = "bound";
  AWAIT(want_needs(fewest));
  if (self->add != NA_ADD_ANY) AWAIT(search_fewest(fewest));
  if (self->add == NA_ADD_MAX && !require_possible(fewest)) return false;
  if (self->add == NA_ADD_MAX) self->add = fewest->placing->added;
  if (self->add != NA_ADD_ANY && (!fewest->is_possible || self->add < fewest->placing->added)) {
    output(self, task);
    FINISH;
  }

  self->position = new_position(self, &fewest->needs->system.adjacent);
  self->parts = NEW(self, Parts, 1);
  AWAIT(split_system(self->parts, self->position, &fewest->needs->system));
  self->least = NEW(self, int32_t, self->parts->members.count);
  self->product = new_tally(self, 0, 0);
  RETURN_IF_FAILED;
  natural_set(self->product.ways, self->product.ways, !fewest->needs->uncoverable);
  for (; self->least_left < fewest->best.length; self->least_left++)
    self->least[self->parts->label[fewest->best.at[self->least_left]]]++;
  for (; self->part < self->parts->members.count && !fewest->needs->uncoverable; self->part++) {
    task->figures[NA_FIGURE_FRACTION] =
        (double)self->parts->members.first[self->part] / fewest->needs->system.adjacent.count;
    pose(self);
    AWAIT(tally_covers(self->count));
    task->method = self->count->method;
    if (self->count->sum_suffices) add_up(&self->count->tally);
    AWAIT(multiply_tally(self, &self->multiplying, &self->product, &self->count->tally,
                         self->product.fewest + self->count->tally.fewest,
                         MAX(0, self->add) - self->least_left));
    release(self->count);
  }
  output(self, task);
  END;
}

DEFINE_ROUTINE(COVER_COUNT_TASK, CoverCount, count_step);
