#include "search/fractional.h"

#include <string.h>

#include "search/tuning.h"

enum { STEP_BITS = 16 }; /* step sizes are in units of 2 to the minus this */

struct Fractional {
  Relaxation relaxation;
  Cliques *cliques;

  /* The living part, renumbered: a row for each clique that still has two vertices. */
  int32_t *local;
  Ints active, first, members; /* each row's clique, and its vertices */
  int32_t *first_of;           /* and the other way: */
  Ints cliques_of;             /* each vertex's rows */
  Ints dual, dual_step;
  int32_t *primal, *extrapolated, *primal_step, *reduced_cost, *best_reduced_cost;
  int64_t dual_sum;

  int resume;
  int32_t activated, iteration;
  int64_t earlier; /* the bound at the last look */
};

const Relaxation *relaxation_of(const Fractional *self) { return &self->relaxation; }

Fractional *new_fractional(const void *owner, Position *position, Cliques *cliques) {
  Fractional *self = NEW(owner, Fractional, 1);
  if (!self) return NULL;
  int32_t count = position->adjacent->count;
  self->cliques = cliques;
  self->first_of = NEW(self, int32_t, count + 2);
  self->local = new_unset(self, count);
  int32_t **arrays[] = {&self->relaxation.primal,
                        &self->relaxation.reduced_cost,
                        &self->primal,
                        &self->extrapolated,
                        &self->primal_step,
                        &self->reduced_cost,
                        &self->best_reduced_cost};
  for (int32_t i = 0; i < LENGTH(arrays); i++) *arrays[i] = NEW(self, int32_t, count);
  return failed(context_of(self)) ? NULL : self;
}

static bool make_room(Fractional *self, Span living) {
  int32_t cliques = self->cliques->dual.length;
  int32_t members = self->cliques->members.length;
  if (!(RESERVE(self, self->active, cliques) && RESERVE(self, self->first, cliques + 1) &&
        RESERVE(self, self->dual, cliques) && RESERVE(self, self->dual_step, cliques) &&
        RESERVE(self, self->members, members + 1) && RESERVE(self, self->cliques_of, members)))
    return false;
  self->active.length = self->first.at[0] = 0;
  self->dual_sum = 0;
  memset(self->first_of, 0, (size_t)(living.length + 2) * sizeof *self->first_of);
  for (int32_t i = 0; i < living.length; i++) {
    self->local[living.at[i]] = i;
    self->primal[i] = self->relaxation.primal[living.at[i]];
  }
  return true;
}

/* Keeps the living members of a chunk of the cliques, and those cliques that still have two. */
static int32_t activate(Fractional *self, int32_t from, int32_t to) {
  int32_t *members = self->members.at;
  for (int32_t clique = from; clique < to; clique++) {
    int32_t first = self->first.at[self->active.length];
    int32_t end = first;
    FOR_EACH (vertex, clique_at(self->cliques, clique)) {
      members[end] = self->local[vertex];
      end += members[end] >= 0;
    }
    if (end - first < 2) continue;
    for (int32_t i = first; i < end; i++) self->first_of[members[i] + 2]++;
    int32_t row = self->active.length++;
    self->active.at[row] = clique;
    self->first.at[row + 1] = end;
    self->dual_sum += self->dual.at[row] = self->cliques->dual.at[clique];
    self->dual_step.at[row] = (1 << STEP_BITS) / (end - first);
  }
  return 4 * (self->cliques->first.at[to] - self->cliques->first.at[from]);
}

static void transpose(Fractional *self, int32_t vertices) {
  for (int32_t i = 0; i < vertices; i++) {
    self->primal_step[i] = (1 << STEP_BITS) / MAX(1, self->first_of[i + 2]);
    self->first_of[i + 2] += self->first_of[i + 1];
  }
  for (int32_t row = 0; row < self->active.length; row++)
    for (int32_t i = self->first.at[row]; i < self->first.at[row + 1]; i++)
      self->cliques_of.at[self->first_of[self->members.at[i] + 1]++] = row;
}

static inline int32_t clamped(int64_t value) { return (int32_t)MIN(ONE, MAX(0, value)); }

static inline int64_t sum_over(const int32_t *values, const int32_t *index, const int32_t *end) {
  int64_t sum = 0;
  while (index < end) sum += values[*index++];
  return sum;
}

/* Moves the primal values, and keeps the bound from the present dual values if it is the least. */
static void step_primal(Fractional *self, int32_t vertices) {
  const int32_t *first_of = self->first_of;
  const int32_t *cliques_of = self->cliques_of.at;
  const int32_t *dual = self->dual.at;
  int64_t bound = self->dual_sum;
  for (int32_t i = 0; i < vertices; i++) {
    int64_t cost = sum_over(dual, cliques_of + first_of[i], cliques_of + first_of[i + 1]) - ONE;
    int32_t value = clamped(self->primal[i] - (cost * self->primal_step[i] >> STEP_BITS));
    bound -= MIN(0, cost);
    self->reduced_cost[i] = (int32_t)MIN(cost, INT32_MAX);
    self->extrapolated[i] = 2 * value - self->primal[i];
    self->primal[i] = value;
  }
  if (bound >= self->relaxation.bound) return;
  self->relaxation.bound = bound;
  int32_t *best = self->reduced_cost;
  self->reduced_cost = self->best_reduced_cost;
  self->best_reduced_cost = best;
}

static void step_dual(Fractional *self) {
  const int32_t *first = self->first.at;
  const int32_t *members = self->members.at;
  const int32_t *extrapolated = self->extrapolated;
  int32_t *dual = self->dual.at;
  int64_t total = 0;
  for (int32_t row = 0, rows = self->active.length; row < rows; row++) {
    int64_t surplus = sum_over(extrapolated, members + first[row], members + first[row + 1]) - ONE;
    total += dual[row] = clamped(dual[row] + (surplus * self->dual_step.at[row] >> STEP_BITS));
  }
  self->dual_sum = total;
}

/* Whether a few more looks at the present pace would not reach the goal. */
static bool has_stalled(Fractional *self, int64_t goal) {
  if (self->iteration % ITERATIONS_A_LOOK) return false;
  bool stalled =
      self->iteration >= 3 * ITERATIONS_A_LOOK &&
      (self->earlier - self->relaxation.bound) * LOOKS_OF_PATIENCE < self->relaxation.bound - goal;
  self->earlier = self->relaxation.bound;
  return stalled;
}

static void write_back(Fractional *self, Span living) {
  for (int32_t i = 0; i < living.length; i++) {
    self->relaxation.primal[living.at[i]] = self->primal[i];
    self->relaxation.reduced_cost[living.at[i]] = self->best_reduced_cost[i];
    self->local[living.at[i]] = -1;
  }
  for (int32_t row = 0; row < self->active.length; row++)
    self->cliques->dual.at[self->active.at[row]] = self->dual.at[row];
}

bool bound_fractionally(Fractional *self, Span living, int32_t goal, int32_t iterations) {
  int32_t cliques = self->cliques->dual.length;
  BEGIN;
  if (!make_room(self, living)) return false;
  for (self->activated = 0; self->activated < cliques; self->activated += CHUNK)
    PAUSE(activate(self, self->activated, MIN(cliques, self->activated + CHUNK)));
  transpose(self, living.length);
  self->relaxation.bound = INT64_MAX;
  for (self->iteration = 1; self->iteration <= iterations; self->iteration++) {
    step_primal(self, living.length);
    if (self->relaxation.bound < (int64_t)goal * ONE) break;
    PAUSE(self->first_of[living.length] + 6 * living.length);
    step_dual(self);
    if (has_stalled(self, (int64_t)goal * ONE)) break;
    PAUSE(self->first_of[living.length] + 6 * self->active.length);
  }
  ASSERT(self->relaxation.bound >= (living.length ? ONE : 0));
  write_back(self, living);
  END;
}
