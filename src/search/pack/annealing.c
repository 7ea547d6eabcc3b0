#include "search/pack/annealing.h"

#include "base/numbers.h"
#include "search/tuning.h"

enum { IN_THE_SET = 1 << 30 };

struct Annealing {
  const Instance *instance;
  int32_t most;        /* vertices in the set */
  int64_t span;        /* of the weights */
  int64_t bonus;       /* for each vertex taken, which draws the set up to its quota */
  int32_t *in_the_way; /* how many neighbours are taken, plus IN_THE_SET if the vertex itself is */
  Ints taken, free;    /* the second have nothing in the way */
  int32_t *place;      /* in one of those */
  int64_t value;
  Ints flipped; /* by the present move */

  int64_t best_value;
  bool *in_best, *is_changed;
  Ints changed; /* since `in_best` was saved */
  Ints listed;

  int64_t cooling, moves_left; /* in this cooling */
  Random random;
};

Annealing *new_annealing(const void *owner, const Instance *instance) {
  Annealing *self = NEW(owner, Annealing, 1);
  if (!self) return NULL;
  int32_t count = instance->variables;
  Ints *lists[] = {&self->taken, &self->free, &self->flipped, &self->changed, &self->listed};
  for (int32_t i = 0; i < LENGTH(lists); i++) lists[i]->at = NEW(self, int32_t, 2 * count);
  self->in_the_way = NEW(self, int32_t, count);
  self->place = NEW(self, int32_t, count);
  self->in_best = NEW(self, bool, count);
  self->is_changed = NEW(self, bool, count);
  if (!self->is_changed) return NULL;
  ValueRange weights = {UNBOUNDED, -UNBOUNDED};
  for (int32_t vertex = 0; vertex < count; vertex++) {
    enter(&self->free, self->place, vertex);
    weights.least = MIN(weights.least, weight_of(instance, vertex));
    weights.most = MAX(weights.most, weight_of(instance, vertex));
  }
  self->instance = instance;
  self->most = instance->quota ? instance->quota : count;
  self->span = weights.most - weights.least + 1;
  self->bonus = instance->quota ? 2 * self->span - weights.least : 0;
  self->best_value = -UNBOUNDED;
  return self;
}

static bool is_taken(const Annealing *self, int32_t vertex) {
  return self->in_the_way[vertex] >= IN_THE_SET;
}

static inline void recount(Annealing *self, int32_t vertex, int32_t change) {
  if (!self->in_the_way[vertex]) leave(&self->free, self->place, vertex);
  self->in_the_way[vertex] += change;
  if (!self->in_the_way[vertex]) enter(&self->free, self->place, vertex);
}

static void flip(Annealing *self, int32_t vertex) {
  int32_t change = is_taken(self, vertex) ? -1 : 1;
  Span near = list_at(&self->instance->adjacent, vertex);
  if (change < 0) leave(&self->taken, self->place, vertex);
  recount(self, vertex, change * IN_THE_SET);
  if (change > 0) enter(&self->taken, self->place, vertex);
  FOR_EACH (other, near) recount(self, other, change);
  self->value += change * (int64_t)weight_of(self->instance, vertex);
  if (!self->is_changed[vertex]) append(&self->changed, vertex);
  self->is_changed[vertex] = true;
  context_of(self)->work += 4 * near.length + 20;
}

static void try_flip(Annealing *self, int32_t vertex) {
  append(&self->flipped, vertex);
  flip(self, vertex);
}

/* The heaviest of a few, or with a `sign` of -1 the lightest. The list must not be empty. */
static int32_t sample(Annealing *self, Ints list, int64_t sign) {
  int32_t start = random_below(&self->random, list.length);
  int32_t chosen = list.at[start];
  for (int32_t i = 1; i < MIN(list.length, REFILL_SAMPLES); i++) {
    int32_t vertex = list.at[(start + i) % list.length];
    if (sign * weight_of(self->instance, vertex) > sign * weight_of(self->instance, chosen))
      chosen = vertex;
  }
  return chosen;
}

static void force(Annealing *self, int32_t vertex) {
  FOR_EACH (other, list_at(&self->instance->adjacent, vertex))
    if (is_taken(self, other)) try_flip(self, other);
  if (self->taken.length == self->most) try_flip(self, sample(self, self->taken, -1));
  try_flip(self, vertex);
  while (self->free.length && self->taken.length < self->most)
    try_flip(self, sample(self, self->free, 1));
}

static void save_if_best(Annealing *self) {
  if (self->value <= self->best_value || self->taken.length < self->instance->quota) return;
  self->best_value = self->value;
  FOR_EACH (vertex, span_of(self->changed)) {
    self->in_best[vertex] = is_taken(self, vertex);
    self->is_changed[vertex] = false;
  }
  self->changed.length = 0;
}

/* How much this move may lose: the heat, times a whole number that is half as likely as the last.
 */
static int64_t allowance(Annealing *self) {
  if (!self->moves_left) {
    self->cooling = MAX(2 * self->cooling, FIRST_COOLING * (int64_t)self->instance->variables);
    self->moves_left = self->cooling;
  }
  self->moves_left--;
  double heat = (double)self->span / HEAT_SHARE * (double)self->moves_left / (double)self->cooling;
  return (int64_t)(heat * __builtin_ctz((uint32_t)random_below(&self->random, 1 << 16) | 1U << 16));
}

/* The heaviest of a random few, so that any vertex may come up. */
static int32_t propose(Annealing *self) {
  int32_t chosen = random_below(&self->random, self->instance->variables);
  for (int32_t tries = random_below(&self->random, REFILL_SAMPLES); tries; tries--) {
    int32_t vertex = random_below(&self->random, self->instance->variables);
    if (weight_of(self->instance, vertex) > weight_of(self->instance, chosen)) chosen = vertex;
  }
  return chosen;
}

int64_t anneal(Annealing *self) {
  int32_t vertex = propose(self);
  int64_t least = self->value + self->bonus * self->taken.length - allowance(self);
  self->flipped.length = 0;
  if (!is_taken(self, vertex)) force(self, vertex);
  if (self->value + self->bonus * self->taken.length >= least) save_if_best(self);
  else
    while (self->flipped.length) flip(self, self->flipped.at[--self->flipped.length]);
  context_of(self)->work += 80;
  return self->best_value;
}

Solution best_annealed(Annealing *self) {
  self->listed.length = 0;
  for (int32_t vertex = 0; vertex < self->instance->variables; vertex++)
    if (self->in_best[vertex]) append(&self->listed, vertex);
  return (Solution){span_of(self->listed), self->best_value};
}
