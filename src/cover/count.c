/* The count task for a cover. The parts of the set system do not affect each other, so their
 * tallies are multiplied. The smallest cover says how few each part needs, and so how many it can
 * have. A distinct count adds what each symmetry fixes, as count/fixed.h does. All goes to the
 * first share. */
#include "count/result.h"
#include "cover/fewest.h"
#include "cover/tally.h"
#include "graph/symmetries.h"

typedef struct {
  Fewest *fewest;
  Position *position;
  Parts *parts;
  int32_t *least; /* in each part */
  int64_t add, least_left;
  int32_t part;
  CoverTally *count;
  Tally product;
  Symmetries *symmetries;
  Symmetry symmetry;
} CoverCount;

static void pose_part(CoverCount *self) {
  const Fewest *fewest = self->fewest;
  CoverTally *count = self->count = NEW(self, CoverTally, 1);
  const SetSystem *system =
      system_of_part(count, self->parts, self->part, self->position, &fewest->needs->system);
  if (!system) return;
  int32_t least = self->least[self->part];
  int64_t spare = takes_any(self->add) ? system->sets : self->add - fewest->placing->added;
  self->least_left -= least;
  *count = (CoverTally){.system = system,
                        .is_fewest = !spare,
                        .sum_suffices = self->add == NA_ADD_ANY,
                        .tally = new_tally(count, least, MIN(system->sets, least + spare))};
}

static void pose_fixed(CoverCount *self, Board board) {
  const Needs *needs = self->fewest->needs;
  int32_t sets = needs->system.sets;
  CoverTally *count = self->count = NEW(self, CoverTally, 1);
  int32_t *set_on = NEW(count, int32_t, area_of(board));
  int32_t *image = NEW(count, int32_t, sets);
  if (!image) return;
  for (int32_t set = 0; set < sets; set++) set_on[cell_of(board, needs->squares[set])] = set;
  for (int32_t set = 0; set < sets; set++)
    image[set] = set_on[cell_of(board, image_of(board, self->symmetry, needs->squares[set]))];
  *count = (CoverTally){.system = &needs->system, .image = image};
  count->tally =
      takes_any(self->add) ? new_tally(count, 0, sets) : new_tally(count, self->add, self->add);
}

/* False if there is plainly no way. */
static bool has_ways(const CoverCount *self) {
  const Fewest *fewest = self->fewest;
  return takes_any(self->add) ? !fewest->needs->uncoverable
                              : fewest->is_possible && self->add >= fewest->placing->added &&
                                    self->add <= fewest->needs->system.sets;
}

bool cover_count_task(Task *task) {
  FRAME(CoverCount, task);
  Fewest *fewest = self->fewest;
  BEGIN;
  /* 1. The fewest. */
  fewest = self->fewest = new_fewest(self, task->problem);
  self->add = option(task, NA_OPTION_ADD);
  task->method = "bound";
  AWAIT(require_countable(task) && want_needs(fewest));
  if (!takes_any(self->add)) AWAIT(search_fewest(fewest));
  if (self->add == NA_ADD_MAX && !require_possible(fewest)) return false;
  if (self->add == NA_ADD_MAX) self->add = fewest->placing->added;
  if (!has_ways(self) || option(task, NA_OPTION_PART)) {
    output_count(task, self->add, NULL);
    FINISH;
  }

  /* 2. The parts. */
  self->position = new_position(self, &fewest->needs->system.adjacent);
  self->parts = NEW(self, Parts, 1);
  AWAIT(split_system(self->parts, self->position, &fewest->needs->system));
  self->least = NEW(self, int32_t, self->parts->members.count);
  self->product = new_tally(self, 0, 0);
  RETURN_IF_FAILED;
  natural_set(self->product.ways, self->product.ways, 1);
  for (; self->least_left < fewest->best.length; self->least_left++)
    self->least[self->parts->label[fewest->best.at[self->least_left]]]++;
  for (; self->part < self->parts->members.count; self->part++) {
    task->figures[NA_FIGURE_FRACTION] =
        (double)self->parts->members.first[self->part] / fewest->needs->system.adjacent.count;
    pose_part(self);
    AWAIT(tally_covers(self->count));
    task->method = self->count->method;
    if (self->count->sum_suffices) add_up(&self->count->tally);
    AWAIT(multiply_tally(self, &self->product, &self->count->tally,
                         self->product.fewest + self->count->tally.fewest,
                         takes_any(self->add) ? INT32_MAX : self->add - self->least_left));
    release(self->count);
  }
  for (int32_t size = self->product.fewest; size < self->add; size++)
    ways_of(&self->product, size)->length = 0;

  /* 3. The symmetries. */
  self->symmetries = NEW(self, Symmetries, 1);
  AWAIT(find_symmetries(self->symmetries, task, NULL));
  task->figures[NA_FIGURE_DIVISOR] = self->symmetries->order;
  for (self->symmetry = 1; self->symmetry < SYMMETRIES; self->symmetry++) {
    if (!weight_of(self->symmetries, self->symmetry)) continue;
    pose_fixed(self, task->problem->board);
    AWAIT(tally_covers(self->count));
    if (self->add == NA_ADD_ANY) add_up(&self->count->tally);
    add_tally(&self->product, &self->count->tally, weight_of(self->symmetries, self->symmetry));
    release(self->count);
  }
  output_count(task, self->add, &self->product);
  END;
}
