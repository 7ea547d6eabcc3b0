/* Local search for small covers, after Gao, Yao, Weise and Li's row weighting (2015). It holds one
 * set fewer than its best. A move drops the set that is missed least, adds the best one for a bare
 * need, and makes whatever is still bare cost a higher penalty. */
#include "search/cover/cover.h"

#include <string.h>

#include "base/numbers.h"
#include "search/tuning.h"

struct Weighting {
  const Instance *instance;
  Ints chosen, bare, best;
  int32_t *place; /* in `chosen` or `bare`, or -1 */
  /* For a need: how often it is met, by which sets, exclusive-ored, and how much it matters. */
  int32_t *times, *by, *penalty;
  int64_t *score; /* what flipping a set would gain, or lose */
  int64_t moves, *flipped_at;
  int32_t next_need, added;
  Random random;
};

Span best_weighted(const Weighting *self) {
  return (Span){self->best.length ? self->best.at : NULL, self->best.length};
}

static void credit_sets(Weighting *self, int32_t need, int32_t change) {
  Span sets = list_at(&self->instance->adjacent, need);
  FOR_EACH (set, sets) self->score[set] += change;
  context_of(self)->work += 2 * sets.length + 4;
}

Weighting *new_weighting(const void *owner, const Instance *instance) {
  Weighting *self = NEW(owner, Weighting, 1);
  if (!self) return NULL;
  int32_t count = instance->adjacent.count;
  int32_t **arrays[] = {&self->chosen.at, &self->bare.at, &self->best.at,
                        &self->times,     &self->by,      &self->penalty};
  for (int32_t i = 0; i < LENGTH(arrays); i++) *arrays[i] = NEW(self, int32_t, count);
  self->place = new_unset(self, count);
  self->score = NEW(self, int64_t, instance->variables);
  self->flipped_at = NEW(self, int64_t, instance->variables);
  if (!self->flipped_at) return NULL;
  self->instance = instance;
  self->next_need = instance->variables;
  for (int32_t need = instance->variables; need < count; need++) {
    enter(&self->bare, self->place, need);
    self->penalty[need] = 1;
  }
  for (int32_t set = 0; set < instance->variables; set++)
    self->score[set] = list_at(&instance->adjacent, set).length;
  return self;
}

static void flip(Weighting *self, int32_t set) {
  int32_t change = self->place[set] < 0 ? 1 : -1;
  int64_t score = self->score[set];
  (change > 0 ? enter : leave)(&self->chosen, self->place, set);
  FOR_EACH (need, list_at(&self->instance->adjacent, set)) {
    int32_t others = self->times[need] - (change < 0);
    int32_t other = change > 0 ? self->by[need] : self->by[need] ^ set;
    self->times[need] += change;
    ASSERT(self->times[need] >= 0);
    self->by[need] ^= set;
    if (others == 1) self->score[other] += change * self->penalty[need];
    context_of(self)->work += 8;
    if (others) continue;
    (change > 0 ? leave : enter)(&self->bare, self->place, need);
    credit_sets(self, need, -change * self->penalty[need]);
  }
  self->score[set] = -score;
  self->flipped_at[set] = self->moves;
}

/* The higher score, and then the one that has rested longer. */
static bool is_better(const Weighting *self, int32_t set, int64_t score, int32_t best,
                      int64_t best_score) {
  return best < 0 || score > best_score ||
         (score == best_score && self->flipped_at[set] < self->flipped_at[best]);
}

static void drop_one(Weighting *self) {
  int32_t count = self->chosen.length;
  int32_t best = -1;
  for (int32_t i = 0; i < MIN(count, DROP_SAMPLES); i++) {
    int32_t set = self->chosen.at[count > DROP_SAMPLES ? random_below(&self->random, count) : i];
    if (set != self->added &&
        is_better(self, set, self->score[set], best, self->score[MAX(0, best)]))
      best = set;
  }
  context_of(self)->work += 5 * MIN(count, DROP_SAMPLES);
  flip(self, best < 0 ? self->added : best);
}

static void add_for(Weighting *self, int32_t need) {
  const Instance *instance = self->instance;
  int32_t best = -1;
  int64_t best_score = 0;
  FOR_EACH (set, list_at(&instance->adjacent, need)) {
    bool has_just_left = self->flipped_at[set] && self->flipped_at[set] + 1 >= self->moves;
    int64_t score = self->score[set] - (has_just_left ? INT32_MAX : 0);
    FOR_EACH (rival, conflicts_of(instance, set))
      if (self->place[rival] >= 0) score += self->score[rival] - 1;
    context_of(self)->work += 6 + 2 * conflicts_of(instance, set).length;
    if (!is_better(self, set, score, best, best_score)) continue;
    best = set;
    best_score = score;
  }
  FOR_EACH (rival, conflicts_of(instance, best))
    if (self->place[rival] >= 0) flip(self, rival);
  self->added = best;
  flip(self, best);
}

void weighting_move(Weighting *self) {
  int32_t count = self->instance->adjacent.count;
  self->moves++;
  while (self->next_need < count && self->times[self->next_need]) self->next_need++;
  if (self->next_need < count) {
    add_for(self, self->next_need);
    self->next_need++;
  } else if (self->bare.length) {
    if (self->chosen.length && self->chosen.length + 1 == self->best.length) drop_one(self);
    add_for(self, self->bare.at[random_below(&self->random, self->bare.length)]);
    FOR_EACH (need, span_of(self->bare)) {
      if (self->penalty[need] == INT32_MAX) continue;
      self->penalty[need]++;
      credit_sets(self, need, 1);
    }
  }
  if (self->bare.length) return;
  if (!self->best.length || self->chosen.length < self->best.length) {
    self->best.length = self->chosen.length;
    memcpy(self->best.at, self->chosen.at, (size_t)self->best.length * sizeof *self->best.at);
    context_of(self)->work += self->best.length / 8;
  }
  while (self->chosen.length >= self->best.length) drop_one(self);
}
