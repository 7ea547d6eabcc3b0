#include "search/annealing.h"

#include "base/numbers.h"
#include "search/tuning.h"

enum { IN_THE_SET = 1 << 30 };

typedef struct {
  const Instance *instance;
  int32_t most;        /* vertices in the set */
  int64_t span;        /* of what a variable is worth by itself */
  int64_t bonus;       /* for each vertex taken, which draws the set up to its quota */
  int32_t *in_the_way; /* how many neighbours are taken, plus IN_THE_SET if the vertex itself is */
  int32_t *meeting;    /* for each need, by its vertex: how many taken variables meet it */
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
} Annealing;

static bool is_taken(const Annealing *self, int32_t vertex) {
  return self->in_the_way[vertex] >= IN_THE_SET;
}

/* What the set's value would be with the variable, less what it would be without. */
static int64_t worth_of(const Annealing *self, int32_t vertex) {
  Span needs = needs_of(self->instance, vertex);
  int64_t worth = weight_of(self->instance, vertex);
  int32_t own = is_taken(self, vertex);
  FOR_EACH (need, needs) worth += self->meeting[need] == own ? self->instance->reward[need] : 0;
  context_of(self)->work += 15 + 5 * needs.length;
  return worth;
}

void *new_annealing(Subproblem *subproblem) {
  const Instance *instance = subproblem->instance;
  Annealing *self = NEW(subproblem, Annealing, 1);
  if (!self) return NULL;
  int32_t count = instance->variables;
  Ints *lists[] = {&self->taken, &self->free, &self->changed, &self->listed};
  for (int32_t i = 0; i < LENGTH(lists); i++) lists[i]->at = NEW(self, int32_t, count);
  self->flipped.at = NEW(self, int32_t, 2 * count);
  self->in_the_way = NEW(self, int32_t, count);
  self->meeting = NEW(self, int32_t, instance->adjacent.count);
  self->place = NEW(self, int32_t, count);
  self->in_best = NEW(self, bool, count);
  self->is_changed = NEW(self, bool, count);
  if (!self->is_changed) return NULL;
  self->instance = instance;
  ValueRange weights = {UNBOUNDED, -UNBOUNDED};
  for (int32_t vertex = 0; vertex < count; vertex++) {
    enter(&self->free, self->place, vertex);
    int64_t worth = worth_of(self, vertex);
    weights = (ValueRange){MIN(weights.least, worth), MAX(weights.most, worth)};
  }
  self->most = instance->quota ? instance->quota : count;
  self->span = weights.most - weights.least + 1;
  self->bonus = instance->quota ? 2 * self->span - weights.least : 0;
  self->best_value = -UNBOUNDED;
  return self;
}

static inline void recount(Annealing *self, int32_t vertex, int32_t change) {
  if (!self->in_the_way[vertex]) leave(&self->free, self->place, vertex);
  self->in_the_way[vertex] += change;
  if (!self->in_the_way[vertex]) enter(&self->free, self->place, vertex);
}

static void flip(Annealing *self, int32_t vertex) {
  int32_t change = is_taken(self, vertex) ? -1 : 1;
  Span near = rivals_of(self->instance, vertex);
  self->value += change * worth_of(self, vertex);
  FOR_EACH (need, needs_of(self->instance, vertex)) self->meeting[need] += change;
  if (change < 0) leave(&self->taken, self->place, vertex);
  recount(self, vertex, change * IN_THE_SET);
  if (change > 0) enter(&self->taken, self->place, vertex);
  FOR_EACH (other, near) recount(self, other, change);
  if (!self->is_changed[vertex]) append(&self->changed, vertex);
  self->is_changed[vertex] = true;
  context_of(self)->work += 6 * near.length + 30;
}

static void try_flip(Annealing *self, int32_t vertex) {
  append(&self->flipped, vertex);
  flip(self, vertex);
}

/* The worthiest of up to `tries` at random, or with a `sign` of -1 the least worthy. */
static int32_t sample(Annealing *self, Span among, int32_t tries, int64_t sign) {
  int32_t start = random_below(&self->random, among.length);
  int32_t chosen = -1;
  int64_t highest = INT64_MIN;
  for (int32_t i = 0; i < MIN(among.length, tries); i++) {
    int32_t vertex = among.at[among.length > tries ? random_below(&self->random, among.length)
                                                   : (start + i) % among.length];
    int64_t worth = sign * worth_of(self, vertex);
    if (worth <= highest) continue;
    highest = worth;
    chosen = vertex;
  }
  return chosen;
}

/* Any number of tries up to that, so that any variable may come up. */
static int32_t some_tries(Annealing *self) {
  return 1 + random_below(&self->random, ANNEALING_TRIES);
}

static void force(Annealing *self, int32_t vertex) {
  FOR_EACH (other, rivals_of(self->instance, vertex))
    if (is_taken(self, other)) try_flip(self, other);
  if (self->taken.length == self->most)
    try_flip(self, sample(self, span_of(self->taken), some_tries(self), -1));
  try_flip(self, vertex);
  while (self->free.length && self->taken.length < self->most)
    try_flip(self, sample(self, span_of(self->free), ANNEALING_TRIES, 1));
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

/* How much this move may lose: the heat times 0, 1, 2 and so on, each half as likely as the last.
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

int64_t anneal(Subproblem *subproblem) {
  Annealing *self = subproblem->local_search;
  Span variables = {subproblem->workspace->all.at, self->instance->variables};
  int32_t vertex = sample(self, variables, some_tries(self), 1);
  int64_t least = self->value + self->bonus * self->taken.length - allowance(self);
  self->flipped.length = 0;
  if (!is_taken(self, vertex)) force(self, vertex);
  if (self->value + self->bonus * self->taken.length >= least) save_if_best(self);
  else
    while (self->flipped.length) flip(self, self->flipped.at[--self->flipped.length]);
  context_of(self)->work += 30;
  return self->best_value;
}

void collect_annealed(Subproblem *subproblem) {
  Annealing *self = subproblem->local_search;
  self->listed.length = 0;
  for (int32_t vertex = 0; vertex < self->instance->variables; vertex++)
    if (self->in_best[vertex]) append(&self->listed, vertex);
  adopt_solution(subproblem, (Solution){span_of(self->listed), self->best_value});
}
