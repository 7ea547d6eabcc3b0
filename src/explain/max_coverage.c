#include "explain/max_coverage.h"

/* A bare vertex gains this fraction of its cost in weight at each move. */
enum { WEIGHT_STEPS = 8 };

MaxCoverage *new_max_coverage(const void *owner, const Dense *dense) {
  MaxCoverage *self = NEW(owner, MaxCoverage, 1);
  if (!self) return NULL;
  self->dense = dense;
  self->cost = NEW(self, int32_t, dense->count);
  self->times = NEW(self, int32_t, dense->count);
  self->weight = NEW(self, int32_t, dense->count);
  self->chosen.at = NEW(self, int32_t, dense->count + 1);
  self->best.at = NEW(self, int32_t, dense->count);
  self->bare = new_set(self, dense);
  self->once = new_set(self, dense);
  return self->once ? self : NULL;
}

static int64_t weigh(const MaxCoverage *self, const Word *set, const Word *among,
                     const int32_t *weight) {
  int64_t sum = 0;
  FOR_COMMON (vertex, set, among, self->dense->words) sum += weight[vertex];
  return sum;
}

static void recount(MaxCoverage *self, int32_t set, int32_t change) {
  FOR_BITS (vertex, set_at(self->dense, &self->pool, set), self->dense->words) {
    self->times[vertex] += change;
    ASSERT(self->times[vertex] >= 0);
    clear_bit(self->bare, vertex);
    clear_bit(self->once, vertex);
    if (self->times[vertex] < 2) set_bit(self->times[vertex] ? self->once : self->bare, vertex);
  }
}

/* Adds the set that gains most, among those on `vertex` unless that is -1. Ties go round. */
static void add_best(MaxCoverage *self, int32_t vertex) {
  int32_t best = self->dropped;
  int64_t most = -1;
  int32_t first = random_below(&self->random, self->pool.count);
  for (int32_t turn = 0; turn < self->pool.count; turn++) {
    int32_t set = first - turn + (turn > first ? self->pool.count : 0);
    const Word *members = set_at(self->dense, &self->pool, set);
    if (vertex >= 0 && (!has_bit(members, vertex) || set == self->dropped)) continue;
    int64_t gain = weigh(self, members, self->bare, self->weight);
    context_of(self)->work += 12 + 2 * self->dense->words;
    if (gain <= most) continue;
    most = gain;
    best = set;
  }
  context_of(self)->work += 3 * self->pool.count;
  append(&self->chosen, best);
  recount(self, best, 1);
}

/* Any but the last one added. Of those that tie, the oldest. */
static void drop_worst(MaxCoverage *self) {
  int32_t *chosen = self->chosen.at;
  int32_t worst = 0;
  int64_t least = INT64_MAX;
  for (int32_t i = 0; i < self->chosen.length - 1; i++) {
    int64_t loss =
        weigh(self, set_at(self->dense, &self->pool, chosen[i]), self->once, self->weight);
    if (loss >= least) continue;
    least = loss;
    worst = i;
  }
  context_of(self)->work += self->chosen.length * (16 + 2 * self->dense->words) + 150;
  self->dropped = chosen[worst];
  recount(self, self->dropped, -1);
  for (self->chosen.length--; worst < self->chosen.length; worst++)
    chosen[worst] = chosen[worst + 1];
}

static void keep_if_best(MaxCoverage *self) {
  int64_t cost = weigh(self, self->bare, self->bare, self->cost);
  if (cost >= self->least) return;
  self->least = cost;
  self->best.length = self->chosen.length;
  for (int32_t i = 0; i < self->chosen.length; i++) self->best.at[i] = self->chosen.at[i];
}

void choose_greedily(MaxCoverage *self, const Word *open, int32_t count) {
  int32_t words = self->dense->words;
  copy_set(self->bare, open, words);
  clear_set(self->once, words);
  FOR_BITS (vertex, open, words) {
    self->times[vertex] = 0;
    self->weight[vertex] = self->cost[vertex];
  }
  self->chosen.length = 0;
  self->dropped = -1;
  self->least = INT64_MAX;
  while (self->chosen.length < count && count_set(self->bare, words)) add_best(self, -1);
  keep_if_best(self);
}

void improve_choice(MaxCoverage *self) {
  int32_t words = self->dense->words;
  FOR_BITS (vertex, self->bare, words)
    self->weight[vertex] += self->cost[vertex] / WEIGHT_STEPS + 1;
  add_best(self, random_member(&self->random, self->bare, words));
  drop_worst(self);
  keep_if_best(self);
}
