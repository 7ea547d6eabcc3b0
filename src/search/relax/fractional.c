#include "search/relax/fractional.h"

#include "search/tuning.h"

_Static_assert((int)HEAVIEST <= (int)ONE, "a unit must be at least 1");

struct Fractional {
  Relaxation relaxation;
  const Position *position;
  Rows *pool;

  /* The living part, renumbered. */
  PrimalDual linear;
  Side *variables, *constraints; /* its columns and rows; for a cover, the other way round */
  int32_t *local;
  Ints pooled;       /* each row's place in the pool */
  Ints best_surplus; /* of the variables, at the best bound */

  int32_t activated;
  int64_t distance;  /* from the bound to the target */
  int64_t earlier;   /* the same at the last look, */
  int32_t looked_at; /* which was at this iteration */
};

const Relaxation *relaxation_of(const Fractional *self) { return &self->relaxation; }

Fractional *new_fractional(const void *owner, const Position *position, Rows *rows) {
  Fractional *self = NEW(owner, Fractional, 1);
  if (!self) return NULL;
  int32_t count = position->instance->variables;
  int32_t heaviest = 1;
  for (int32_t i = 0; i < count; i++) heaviest = MAX(heaviest, weight_of(position->instance, i));
  ASSERT(heaviest <= HEAVIEST);
  self->relaxation.unit = ONE / heaviest;
  self->position = position;
  self->pool = rows;
  self->variables = rows->sense == PACKING ? &self->linear.columns : &self->linear.rows;
  self->constraints = rows->sense == PACKING ? &self->linear.rows : &self->linear.columns;
  self->local = new_unset(self, count);
  self->relaxation.primal = NEW(self, int32_t, count);
  self->relaxation.reduced_cost = NEW(self, int32_t, count);
  return failed(context_of(self)) ? NULL : self;
}

static bool make_room(Fractional *self, Span living) {
  int32_t rows = self->pool->dual.length;
  if (!reserve_side(self, self->variables, living.length, self->pool->members.length) ||
      !reserve_side(self, self->constraints, rows, self->pool->members.length) ||
      !RESERVE(self, self->pooled, rows) ||
      !RESERVE(self, self->best_surplus, living.length + PADDING))
    return false;
  self->constraints->count = 0;
  self->constraints->first.at[0] = 0;
  self->variables->count = living.length;
  for (int32_t i = 0; i < living.length; i++) {
    ASSERT(self->position->alive[living.at[i]] && self->local[living.at[i]] < 0);
    self->local[living.at[i]] = i;
    self->variables->value.at[i] = self->relaxation.primal[living.at[i]];
    self->variables->limit.at[i] =
        weight_of(self->position->instance, living.at[i]) * self->relaxation.unit;
  }
  return true;
}

/* What is left of a row's limit. A cover may count on the vertices that live elsewhere. */
static int32_t limit_left(const Fractional *self, int32_t row) {
  const Position *position = self->position;
  int32_t limit = self->pool->limit.at[row];
  FOR_EACH (vertex, row_at(self->pool, row))
    limit -= position->is_taken[vertex] ||
             (self->pool->sense == COVERING && position->alive[vertex] && self->local[vertex] < 0);
  return limit;
}

/* Keeps the living members of a chunk of the rows, and those rows that still say something. */
static int32_t activate(Fractional *self, int32_t from, int32_t to) {
  const Rows *pool = self->pool;
  const bool *is_bare = self->position->alive + self->position->instance->variables;
  Side *kept = self->constraints;
  int32_t *members = kept->items.at;
  for (int32_t row = from; row < to; row++) {
    if (pool->sense == COVERING && row < pool->lasting && !is_bare[row]) continue;
    int32_t first = kept->first.at[kept->count];
    int32_t end = first;
    FOR_EACH (vertex, row_at(pool, row)) {
      members[end] = self->local[vertex];
      end += members[end] >= 0;
    }
    if (end == first) continue;
    int32_t limit = row < pool->lasting ? 1 : limit_left(self, row);
    if (pool->sense == COVERING ? limit <= 0 : end - first <= limit) continue;
    self->pooled.at[kept->count] = row;
    kept->value.at[kept->count] = pool->dual.at[row];
    kept->limit.at[kept->count] = limit * ONE;
    kept->count++;
    kept->first.at[kept->count] = end;
  }
  return 3 * (pool->first.at[to] - pool->first.at[from]);
}

static void keep_if_nearer(Fractional *self, int64_t bound, int64_t target) {
  if (bound - target >= self->distance) return;
  self->relaxation.bound = bound;
  self->distance = bound - target;
  SWAP(Ints, self->variables->surplus, self->best_surplus);
}

/* Looks come further apart as it goes on, since the bound then moves in fits and starts. */
static bool has_stalled(Fractional *self, int32_t patience) {
  int32_t iteration = self->linear.iteration;
  int32_t since = iteration - self->looked_at;
  if (since < MAX(ITERATIONS_A_LOOK, iteration / 3)) return false;
  bool stalled = iteration >= MAX(FIRST_LOOK * ITERATIONS_A_LOOK, patience / ITERATIONS_A_LOOK) &&
                 (self->earlier - self->distance) * patience < self->distance * since;
  self->earlier = self->distance;
  self->looked_at = iteration;
  return stalled;
}

static void write_back(Fractional *self, Span living) {
  for (int32_t i = 0; i < living.length; i++) {
    self->relaxation.reduced_cost[living.at[i]] = self->pool->sense * self->best_surplus.at[i];
    self->relaxation.primal[living.at[i]] = self->variables->value.at[i];
    ASSERT(self->variables->value.at[i] >= 0 && self->variables->value.at[i] <= ONE);
    self->local[living.at[i]] = -1;
  }
  for (int32_t row = 0; row < self->constraints->count; row++)
    self->pool->dual.at[self->pooled.at[row]] = self->constraints->value.at[row];
}

bool bound_fractionally(Fractional *self, Query query) {
  PrimalDual *linear = &self->linear;
  int32_t rows = self->pool->dual.length;
  int64_t target = query.target * self->relaxation.unit;
  BEGIN;
  if (!make_room(self, query.living)) return false;
  for (self->activated = 0; self->activated < rows; self->activated += CHUNK)
    PAUSE(activate(self, self->activated, MIN(rows, self->activated + CHUNK)));
  transpose_side(self->constraints, self->variables);
  PAUSE(start_primal_dual(linear));
  self->distance = INT64_MAX;
  for (self->looked_at = 0; linear->iteration < query.iterations;) {
    int64_t above = step_columns(linear);
    if (self->pool->sense == PACKING) keep_if_nearer(self, above, target);
    if (self->distance < 0) break;
    PAUSE(work_of_step(&linear->columns));
    int64_t below = step_rows(linear);
    if (self->pool->sense == COVERING) keep_if_nearer(self, -below, target);
    if (self->distance < 0 || has_stalled(self, query.patience)) break;
    PAUSE(work_of_step(&linear->rows));
  }
  write_back(self, query.living);
  END;
}
