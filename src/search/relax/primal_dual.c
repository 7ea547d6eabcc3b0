/* A step has no branch that depends on the data, since lists of a few items each would be
 * mispredicted at every end. It adds up all the items at once, takes each list's sum as a
 * difference, and steers four values at a time. */
#include "search/relax/primal_dual.h"

#include <string.h>

#include "search/tuning.h"

enum { LANES = 4 };
typedef float Floats __attribute__((vector_size(16), aligned(4)));
typedef int32_t Wholes __attribute__((vector_size(16), aligned(4), may_alias));

/* The iterate, of which the values given out are one plain step. */
typedef struct Steering {
  Floats value, surplus;
  Floats anchor_value, anchor_surplus;
  Floats step;
} Steering;

bool reserve_side(const void *owner, Side *side, int32_t count, int32_t items) {
  Ints *lists[] = {&side->first, &side->value, &side->ceiling, &side->surplus};
  for (int32_t i = 0; i < LENGTH(lists); i++)
    if (!RESERVE(owner, *lists[i], count + PADDING)) return false;
  return RESERVE(owner, side->limit, count + PADDING) &&
         RESERVE(owner, side->steering, count / LANES + 1) &&
         RESERVE(owner, side->items, items + LANES) &&
         RESERVE(owner, side->totals, items + LANES + 1);
}

void transpose_side(const Side *from, Side *to) {
  int32_t *first = to->first.at;
  memset(first, 0, (size_t)(to->count + 2) * sizeof *first);
  for (int32_t i = 0; i < from->first.at[from->count]; i++) first[from->items.at[i] + 2]++;
  for (int32_t i = 0; i < to->count; i++) first[i + 2] += first[i + 1];
  for (int32_t list = 0; list < from->count; list++)
    for (int32_t i = from->first.at[list]; i < from->first.at[list + 1]; i++)
      to->items.at[first[from->items.at[i] + 1]++] = list;
}

/* Sets each surplus, and gives the sum of those with this sign: 1 or -1. */
static int64_t measure(Side *side, const int32_t *values, int64_t sign) {
  const int32_t *first = side->first.at;
  const int64_t *limit = side->limit.at;
  int32_t *surplus = side->surplus.at;
  int64_t *totals = side->totals.at;
  int64_t total = 0;
  for (const int32_t *item = side->items.at, *end = item + first[side->count]; item < end;
       item += LANES, totals += LANES)
    for (int32_t i = 0; i < LANES; i++) {
      total += values[item[i]];
      totals[i + 1] = total;
    }
  totals = side->totals.at;
  total = 0;
  int64_t before = 0;
  for (int32_t i = 0, count = side->count; i < count; i++) {
    int64_t after = totals[first[i + 1]];
    int64_t over = after - before - limit[i];
    before = after;
    total += over & -over * sign >> 63;
    surplus[i] = (int32_t)(over + ((INT32_MAX - over) & (INT32_MAX - over) >> 63));
  }
  int32_t last = side->count - 1;
  if (last >= 0 && before - totals[first[last]] - limit[last] < INT32_MIN)
    surplus[last] = INT32_MIN;
  return total;
}

static void total_objective(Side *side) {
  int64_t objective = 0;
  for (int32_t i = 0, count = side->count; i < count; i++)
    objective += side->value.at[i] * side->limit.at[i];
  side->objective = objective / ONE;
}

static inline Floats floats_at(const Ints *list, int32_t i) {
  return __builtin_convertvector(*(const Wholes *)(list->at + i), Floats);
}

/* Any positive weights on the two sides give steps that converge, by Schur's test. Weighing by the
 * present values keeps idle rows from slowing the columns down. */
static Floats step_at(const Side *side, int32_t i) {
  const float least = (float)ONE / LEAST_VALUE_SHARE;
  Wholes length = *(const Wholes *)(side->first.at + i + 1) - *(const Wholes *)(side->first.at + i);
  const int64_t *limit = side->limit.at + i;
  Floats limits = {(float)limit[0], (float)limit[1], (float)limit[2], (float)limit[3]};
  return (floats_at(&side->value, i) + least) /
         (floats_at(&side->surplus, i) + limits +
          least * __builtin_convertvector(length - (length == 0), Floats));
}

/* Makes the present values and surpluses the iterate and its anchor. */
static void drop_anchor(Side *side) {
  for (int32_t i = 0; i < side->count; i += LANES) {
    Floats value = floats_at(&side->value, i);
    Floats surplus = floats_at(&side->surplus, i);
    side->steering.at[i / LANES] = (Steering){value, surplus, value, surplus, step_at(side, i)};
  }
}

/* The last vector of a list reads a little past its end, so that is made harmless. */
static void pad(Side *side) {
  for (int32_t i = 0; i < LANES; i++) {
    side->items.at[side->first.at[side->count] + i] = 0;
    side->first.at[side->count + 1 + i] = side->first.at[side->count];
    side->value.at[side->count + i] = 0;
    side->ceiling.at[side->count + i] = 0;
    side->surplus.at[side->count + i] = 0;
    side->limit.at[side->count + i] = 0;
  }
}

int64_t start_primal_dual(PrimalDual *self) {
  pad(&self->columns);
  pad(&self->rows);
  measure(&self->rows, self->columns.value.at, 1);
  total_objective(&self->rows);
  drop_anchor(&self->rows);
  self->iteration = 0;
  self->since_restart = 0;
  return 4 * (int64_t)work_of_step(&self->rows);
}

/* The anchor's pull fades. */
static float pull_after(int32_t iterations) { return 1 / (float)(iterations + 1); }

static inline void steer(Floats *iterate, Floats anchor, Floats stepped, float pull) {
  Floats reflected = 2 * stepped - *iterate;
  *iterate = reflected + pull * (anchor - reflected);
}

/* Gives out the values, held between 0 and their ceilings, and returns them. */
static inline Floats give_out(Side *side, int32_t i, Floats values) {
  Wholes ceiling = *(const Wholes *)(side->ceiling.at + i);
  Wholes is_high = values > __builtin_convertvector(ceiling, Floats);
  Wholes held =
      __builtin_convertvector((Floats)((Wholes)values & (values > 0) & ~is_high), Wholes) |
      (is_high & ceiling);
  *(Wholes *)(side->value.at + i) = held;
  return __builtin_convertvector(held, Floats);
}

int64_t step_columns(PrimalDual *self) {
  int64_t bound = self->rows.objective - measure(&self->columns, self->rows.value.at, -1);
  if (!self->since_restart) drop_anchor(&self->columns);
  Side side = self->columns;
  float last_pull = pull_after(self->since_restart);
  float pull = pull_after(self->since_restart + 1);
  for (int32_t i = 0; i < side.count; i += LANES) {
    Steering *at = &side.steering.at[i / LANES];
    steer(&at->surplus, at->anchor_surplus, floats_at(&side.surplus, i), last_pull);
    steer(&at->value, at->anchor_value, give_out(&side, i, at->value - at->step * at->surplus),
          pull);
  }
  total_objective(&self->columns);
  return bound;
}

int64_t step_rows(PrimalDual *self) {
  int64_t bound = self->columns.objective - measure(&self->rows, self->columns.value.at, 1);
  Side side = self->rows;
  self->since_restart++;
  float pull = pull_after(self->since_restart);
  for (int32_t i = 0; i < side.count; i += LANES) {
    Steering *at = &side.steering.at[i / LANES];
    Floats now = floats_at(&side.surplus, i);
    steer(&at->value, at->anchor_value,
          give_out(&side, i, at->value + at->step * (2 * now - at->surplus)), pull);
    steer(&at->surplus, at->anchor_surplus, now, pull);
  }
  total_objective(&self->rows);
  self->iteration++;
  if (self->since_restart < MAX(FIRST_RESTART_ITERATIONS, self->iteration / RESTART_SHARE))
    return bound;
  self->since_restart = 0;
  drop_anchor(&self->rows);
  return bound;
}
