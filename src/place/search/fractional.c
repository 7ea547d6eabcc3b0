#include "place/search/fractional.h"

#include <string.h>

enum { STEP_BITS = 16, ROUNDS_A_LOOK = 8, LOOKAHEAD = 4 };

Fractional *new_fractional(const void *owner, Position *position, Cliques *cliques) {
  Fractional *self = NEW(owner, Fractional, 1);
  if (!self) return NULL;
  int32_t count = position->adjacent->count;
  self->position = position;
  self->cliques = cliques;
  self->first_of = NEW(self, int32_t, count + 2);
  self->local = new_unset(self, count);
  int32_t **arrays[] = {&self->share,       &self->excess,     &self->own_share,  &self->leap,
                        &self->primal_step, &self->own_excess, &self->best_excess};
  for (int32_t i = 0; i < LENGTH(arrays); i++) *arrays[i] = NEW(self, int32_t, count);
  return failed(context_of(self)) ? NULL : self;
}

static bool make_room(Fractional *self, Span living) {
  int32_t cliques = self->cliques->weight.length;
  int32_t members = self->cliques->members.length;
  if (!(RESERVE(self, self->active, cliques) && RESERVE(self, self->first, cliques + 1) &&
        RESERVE(self, self->weight, cliques) && RESERVE(self, self->dual_step, cliques) &&
        RESERVE(self, self->members, members + 1) && RESERVE(self, self->cliques_of, members)))
    return false;
  self->active.length = self->first.at[0] = 0;
  self->total_weight = 0;
  memset(self->first_of, 0, (size_t)(living.length + 2) * sizeof *self->first_of);
  for (int32_t i = 0; i < living.length; i++) {
    self->local[living.at[i]] = i;
    self->own_share[i] = self->share[living.at[i]];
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
    self->total_weight += self->weight.at[row] = self->cliques->weight.at[clique];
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

/* Moves the shares, and sets `latest` to the bound from the present weights. */
static void step_shares(Fractional *self, int32_t vertices) {
  const int32_t *first_of = self->first_of;
  const int32_t *cliques_of = self->cliques_of.at;
  const int32_t *weight = self->weight.at;
  int64_t bound = self->total_weight;
  for (int32_t i = 0; i < vertices; i++) {
    int64_t excess = sum_over(weight, cliques_of + first_of[i], cliques_of + first_of[i + 1]) - ONE;
    int32_t share = clamped(self->own_share[i] - (excess * self->primal_step[i] >> STEP_BITS));
    bound -= MIN(0, excess);
    self->own_excess[i] = (int32_t)MIN(excess, INT32_MAX);
    self->leap[i] = 2 * share - self->own_share[i];
    self->own_share[i] = share;
  }
  self->latest = bound;
  if (bound >= self->bound) return;
  self->bound = bound;
  int32_t *best = self->own_excess;
  self->own_excess = self->best_excess;
  self->best_excess = best;
}

static void step_weights(Fractional *self) {
  const int32_t *first = self->first.at;
  const int32_t *members = self->members.at;
  const int32_t *leap = self->leap;
  int32_t *weight = self->weight.at;
  int64_t total = 0;
  for (int32_t row = 0, rows = self->active.length; row < rows; row++) {
    int64_t surplus = sum_over(leap, members + first[row], members + first[row + 1]) - ONE;
    total += weight[row] = clamped(weight[row] + (surplus * self->dual_step.at[row] >> STEP_BITS));
  }
  self->total_weight = total;
}

/* Whether a few more looks at the present pace would not reach the goal. */
static bool has_stalled(Fractional *self, int64_t goal) {
  if (self->round % ROUNDS_A_LOOK) return false;
  bool stalled = self->round >= 3 * ROUNDS_A_LOOK &&
                 (self->earlier - self->bound) * LOOKAHEAD < self->bound - goal;
  self->earlier = self->bound;
  return stalled;
}

static void write_back(Fractional *self, Span living) {
  for (int32_t i = 0; i < living.length; i++) {
    self->share[living.at[i]] = self->own_share[i];
    self->excess[living.at[i]] = self->best_excess[i];
    self->local[living.at[i]] = -1;
  }
  for (int32_t row = 0; row < self->active.length; row++)
    self->cliques->weight.at[self->active.at[row]] = self->weight.at[row];
}

bool bound_fractionally(Fractional *self, Span living, int32_t goal, int32_t rounds) {
  int32_t cliques = self->cliques->weight.length;
  BEGIN;
  if (!make_room(self, living)) return false;
  for (self->index = 0; self->index < cliques; self->index += CHUNK)
    PAUSE(activate(self, self->index, MIN(cliques, self->index + CHUNK)));
  transpose(self, living.length);
  self->bound = INT64_MAX;
  for (self->round = 1; self->round <= rounds; self->round++) {
    step_shares(self, living.length);
    if (self->bound < (int64_t)goal * ONE) break;
    PAUSE(self->first_of[living.length] + 6 * living.length);
    step_weights(self);
    if (has_stalled(self, (int64_t)goal * ONE)) break;
    PAUSE(self->first_of[living.length] + 6 * self->active.length);
  }
  write_back(self, living);
  END;
}
