#include "search/relax/fractional.h"

#include "search/tuning.h"

_Static_assert((int)HEAVIEST_SET <= (int)ONE, "a cover's weights must not be rounded up");

struct Fractional {
  Relaxation relaxation;
  const Position *position;
  Rows *pool;
  ValueRange weights; /* that the grain and the unit were chosen for */
  int64_t base;       /* taken off each weight, so that with a quota all are positive */

  /* The living part, renumbered. */
  PrimalDual linear;
  Side *variables, *constraints; /* its columns and rows; for a cover, the other way round */
  int32_t *local;
  Ints pooled;       /* each row's place in the pool */
  Ints best_surplus; /* of the variables, at the best bound */

  int32_t activated;
  int64_t target;
  int64_t distance;  /* from the bound to the target */
  int64_t earlier;   /* the same at the last look, */
  int32_t looked_at; /* which was at this iteration */
};

const Relaxation *relaxation_of(const Fractional *self) { return &self->relaxation; }

Fractional *new_fractional(const void *owner, const Position *position, Rows *rows) {
  Fractional *self = NEW(owner, Fractional, 1);
  if (!self) return NULL;
  int32_t count = position->instance->variables;
  self->relaxation = (Relaxation){.grain = 1, .unit = ONE};
  self->position = position;
  self->pool = rows;
  self->variables = rows->sense == PACKING ? &self->linear.columns : &self->linear.rows;
  self->constraints = rows->sense == PACKING ? &self->linear.rows : &self->linear.columns;
  self->local = new_unset(self, count);
  self->relaxation.primal = NEW(self, int32_t, count);
  self->relaxation.reduced_cost = NEW(self, int32_t, count);
  return failed(context_of(self)) ? NULL : self;
}

static int64_t weight_now(const Fractional *self, int32_t variable) {
  return self->pool->sense * prospect_of(self->position, variable).gain;
}

/* Fits the living variables' weights below ONE. The scale stays as it is while it can, since the
 * dual values that are kept for a start are in its units. */
static void choose_scale(Fractional *self, Span living) {
  bool has_quota = self->position->instance->quota;
  ValueRange now = {.least = has_quota ? UNBOUNDED : 0, .most = -UNBOUNDED};
  FOR_EACH (variable, living) {
    int64_t weight = weight_now(self, variable);
    now = (ValueRange){MIN(now.least, weight), MAX(now.most, weight)};
  }
  ValueRange wide = {MIN(now.least, self->weights.least), MAX(now.most, self->weights.most)};
  bool is_first = !self->weights.least && !self->weights.most;
  bool has_shrunk = (now.most - now.least) * RESCALE_SHARE < wide.most - wide.least;
  self->weights = is_first || has_shrunk ? now : wide;
  int64_t spread = MAX(1, self->weights.most - self->weights.least);
  self->base = has_quota ? self->weights.least - QUOTA_HEADROOM * spread : 0;
  int64_t heaviest = MAX(1, self->weights.most - self->base);
  self->relaxation.grain = (heaviest + ONE - 1) / ONE;
  self->relaxation.unit = (int32_t)MAX(1, ONE / heaviest);
  self->relaxation.offset = self->base * quota_left(self->position);
}

/* Rounded up to a whole grain. */
static int64_t scaled_weight(const Fractional *self, int32_t variable) {
  const Relaxation *relaxation = &self->relaxation;
  int64_t weight = weight_now(self, variable) - self->base;
  return (weight + relaxation->grain - 1) / relaxation->grain * relaxation->unit;
}

static bool make_room(Fractional *self, Span living) {
  const Instance *instance = self->position->instance;
  int32_t rows = self->pool->dual.length + 1;
  int32_t members = self->pool->members.length + living.length;
  if (!reserve_side(self, self->variables, living.length, members) ||
      !reserve_side(self, self->constraints, rows, members) || !RESERVE(self, self->pooled, rows) ||
      !RESERVE(self, self->best_surplus, living.length + PADDING))
    return false;
  if (instance->weight) choose_scale(self, living);
  self->constraints->count = 0;
  self->constraints->first.at[0] = 0;
  self->variables->count = living.length;
  for (int32_t i = 0; i < living.length; i++) {
    ASSERT(self->position->alive[living.at[i]] && self->local[living.at[i]] < 0);
    self->local[living.at[i]] = i;
    self->variables->value.at[i] = self->relaxation.primal[living.at[i]];
    self->variables->ceiling.at[i] = ONE;
    self->variables->limit.at[i] = instance->weight ? scaled_weight(self, living.at[i]) : ONE;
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

/* The most that a row's dual value may be, or 0 if it is of a need that no longer matters. */
static int32_t ceiling_of(const Fractional *self, int32_t row) {
  const Instance *instance = self->position->instance;
  int32_t need = instance->variables + row;
  if (need >= instance->adjacent.count) return ONE;
  if (!self->position->alive[need]) return 0;
  if (!instance->reward) return ONE;
  int64_t grains = MAX(0, instance->reward[need]) / self->relaxation.grain;
  return (int32_t)MIN(ONE, grains * self->relaxation.unit);
}

/* Closes a row whose members have been written up to `end`. */
static void keep_row(Side *kept, int32_t end, int32_t limit, int32_t dual, int32_t ceiling) {
  kept->value.at[kept->count] = MIN(dual, ceiling);
  kept->ceiling.at[kept->count] = ceiling;
  kept->limit.at[kept->count] = (int64_t)limit * ONE;
  kept->count++;
  kept->first.at[kept->count] = end;
}

/* It comes last. */
static void activate_quota(Fractional *self) {
  Side *kept = self->constraints;
  int32_t end = kept->first.at[kept->count];
  for (int32_t i = 0; i < self->variables->count; i++) kept->items.at[end++] = i;
  keep_row(kept, end, quota_left(self->position), self->pool->quota_dual, ONE);
}

/* Keeps the living members of a chunk of the rows, and those rows that still say something. */
static int32_t activate(Fractional *self, int32_t from, int32_t to) {
  const Rows *pool = self->pool;
  Side *kept = self->constraints;
  int32_t *members = kept->items.at;
  for (int32_t row = from; row < to; row++) {
    int32_t ceiling = ceiling_of(self, row);
    if (!ceiling) continue;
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
    keep_row(kept, end, limit, pool->dual.at[row], ceiling);
  }
  return 3 * (pool->first.at[to] - pool->first.at[from]);
}

static void keep_if_nearer(Fractional *self, int64_t bound) {
  if (bound - self->target >= self->distance) return;
  self->relaxation.bound = bound;
  self->distance = bound - self->target;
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
  int32_t rows = self->constraints->count;
  if (self->position->instance->quota) self->pool->quota_dual = self->constraints->value.at[--rows];
  for (int32_t row = 0; row < rows; row++)
    self->pool->dual.at[self->pooled.at[row]] = self->constraints->value.at[row];
}

bool bound_fractionally(Fractional *self, Query query) {
  PrimalDual *linear = &self->linear;
  int32_t rows = self->pool->dual.length;
  BEGIN;
  if (!make_room(self, query.living)) return false;
  for (self->activated = 0; self->activated < rows; self->activated += CHUNK)
    PAUSE(activate(self, self->activated, MIN(rows, self->activated + CHUNK)));
  if (self->position->instance->quota) activate_quota(self);
  self->target = in_units(&self->relaxation, query.target);
  transpose_side(self->constraints, self->variables);
  PAUSE(start_primal_dual(linear));
  self->distance = INT64_MAX;
  for (self->looked_at = 0; linear->iteration < query.iterations;) {
    int64_t above = step_columns(linear);
    if (self->pool->sense == PACKING) keep_if_nearer(self, above);
    if (self->distance < 0) break;
    PAUSE(work_of_step(&linear->columns));
    int64_t below = step_rows(linear);
    if (self->pool->sense == COVERING) keep_if_nearer(self, -below);
    if (self->distance < 0 || has_stalled(self, query.patience)) break;
    PAUSE(work_of_step(&linear->rows));
  }
  write_back(self, query.living);
  END;
}
