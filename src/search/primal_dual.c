#include "search/primal_dual.h"

#include <string.h>

#include "search/tuning.h"

/* The iterate, of which the values given out are one plain step. */
typedef struct Steering {
  float value, surplus;
  float anchor_value, anchor_surplus;
  float step;
} Steering;

bool reserve_side(const void *owner, Side *side, int32_t count, int32_t items) {
  Ints *lists[] = {&side->first, &side->value, &side->surplus, &side->limit};
  for (int32_t i = 0; i < LENGTH(lists); i++)
    if (!RESERVE(owner, *lists[i], count + 2)) return false;
  return RESERVE(owner, side->steering, count) && RESERVE(owner, side->items, items + 1);
}

void transpose_side(const Side *from, Side *to) {
  int32_t *first = to->first.at;
  memset(first, 0, (size_t)(to->count + 2) * sizeof *first);
  for (int32_t i = 0; i < from->first.at[from->count]; i++) first[from->items.at[i] + 2]++;
  for (int32_t i = 0; i < to->count; i++) {
    first[i + 2] += first[i + 1];
    to->limit.at[i] = ONE;
  }
  for (int32_t list = 0; list < from->count; list++)
    for (int32_t i = from->first.at[list]; i < from->first.at[list + 1]; i++)
      to->items.at[first[from->items.at[i] + 1]++] = list;
}

ALWAYS_INLINE int64_t surplus_of(const Side *side, const int32_t *values, int32_t i) {
  int64_t sum = -side->limit.at[i];
  const int32_t *item = side->items.at + side->first.at[i];
  for (const int32_t *end = side->items.at + side->first.at[i + 1]; item < end; item++)
    sum += values[*item];
  return sum;
}

/* Any positive weights on the two sides give steps that converge, by Schur's test. Weighing by the
 * present values keeps idle rows from slowing the columns down. */
ALWAYS_INLINE float step_for(const Side *side, int32_t i, float surplus) {
  float least = (float)ONE / LEAST_WEIGHT_SHARE;
  int32_t length = side->first.at[i + 1] - side->first.at[i];
  return ((float)side->value.at[i] + least) /
         (surplus + (float)side->limit.at[i] + least * (float)MAX(1, length));
}

static void start_side(Side *side, const Side *other) {
  side->objective = 0;
  for (int32_t i = 0; i < side->count; i++) {
    float value = (float)side->value.at[i];
    float surplus = other ? (float)surplus_of(side, other->value.at, i) : 0;
    side->steering.at[i] = (Steering){value, surplus, value, surplus, step_for(side, i, surplus)};
    side->objective += (int64_t)side->value.at[i] * (side->limit.at[i] / ONE);
  }
}

int64_t start_programme(PrimalDual *self) {
  start_side(&self->columns, NULL);
  start_side(&self->rows, &self->columns);
  self->iteration = self->since_restart = 0;
  return 3 * (int64_t)work_of_step(&self->rows);
}

/* The anchor's pull fades, and is 0 for a restart. */
static float pull_after(int32_t iterations) { return iterations ? 1 / (float)(iterations + 1) : 0; }

static bool restarts_now(const PrimalDual *self) {
  return self->since_restart + 1 >= MAX(FIRST_RESTART_ITERATIONS, self->iteration / RESTART_SHARE);
}

ALWAYS_INLINE void steer(float *iterate, float *anchor, float stepped, float pull) {
  float reflected = 2 * stepped - *iterate;
  if (pull == 0) *iterate = *anchor = stepped;
  else *iterate = reflected + pull * (*anchor - reflected);
}

ALWAYS_INLINE int32_t clamped(float value) {
  return (int32_t)(value > 0 ? MIN(value, (float)ONE) : 0);
}
ALWAYS_INLINE int32_t capped(int64_t sum) { return (int32_t)MIN(sum, INT32_MAX); }

int64_t step_columns(PrimalDual *self) {
  Side side = self->columns;
  const int32_t *duals = self->rows.value.at;
  float last_pull = pull_after(self->since_restart);
  float pull = restarts_now(self) ? 0 : pull_after(self->since_restart + 1);
  int64_t bound = self->rows.objective;
  int64_t objective = 0;
  for (int32_t i = 0; i < side.count; i++) {
    Steering *at = &side.steering.at[i];
    int64_t surplus = surplus_of(&side, duals, i);
    bound -= MIN(0, surplus);
    steer(&at->surplus, &at->anchor_surplus, (float)(side.surplus.at[i] = capped(surplus)),
          last_pull);
    if (last_pull == 0) at->step = step_for(&side, i, (float)surplus);
    side.value.at[i] = clamped(at->value - at->step * at->surplus);
    objective += (int64_t)side.value.at[i] * (side.limit.at[i] / ONE);
    steer(&at->value, &at->anchor_value, (float)side.value.at[i], pull);
  }
  self->columns.objective = objective;
  return bound;
}

int64_t step_rows(PrimalDual *self) {
  Side side = self->rows;
  const int32_t *primals = self->columns.value.at;
  self->since_restart = restarts_now(self) ? 0 : self->since_restart + 1;
  self->iteration++;
  float pull = pull_after(self->since_restart);
  int64_t bound = self->columns.objective;
  int64_t objective = 0;
  for (int32_t i = 0; i < side.count; i++) {
    Steering *at = &side.steering.at[i];
    int64_t surplus = surplus_of(&side, primals, i);
    float now = (float)(side.surplus.at[i] = capped(surplus));
    bound -= MAX(0, surplus);
    side.value.at[i] = clamped(at->value + at->step * (2 * now - at->surplus));
    objective += (int64_t)side.value.at[i] * (side.limit.at[i] / ONE);
    if (pull == 0) at->step = step_for(&side, i, now);
    steer(&at->surplus, &at->anchor_surplus, now, pull);
    steer(&at->value, &at->anchor_value, (float)side.value.at[i], pull);
  }
  self->rows.objective = objective;
  return bound;
}
