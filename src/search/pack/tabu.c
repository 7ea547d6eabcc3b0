#include "search/pack/tabu.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "search/tuning.h"

enum { IN_THE_SET = 1 << 30 };

struct Tabu {
  Adjacency adjacency;
  int32_t count, best_count;
  bool *taken, *best;
  int32_t *in_the_way; /* how many neighbours are taken, plus IN_THE_SET if the vertex itself is */
  int32_t *culprits;   /* those neighbours, exclusive-ored, which names a single one */
  Ints pools[2];       /* the vertices with none in the way, and with one */
  int32_t *place_in_pool;
  int64_t moves, last_gain, *barred_until;
  Ints changed; /* since `best` was saved */
  bool *is_changed;
  Random random;
};

int32_t tabu_best_count(const Tabu *self) { return self->best_count; }
const bool *tabu_now(const Tabu *self) { return self->taken; }
const bool *tabu_best(const Tabu *self) { return self->best; }

static inline Span near_to(const Tabu *self, int32_t vertex) {
  const Adjacency *adjacency = &self->adjacency;
  return adjacency->stored ? list_at(adjacency->stored, vertex)
                           : adjacency->neighbours(adjacency->graph, vertex);
}

Tabu *new_tabu(const void *owner, Adjacency adjacency) {
  Tabu *self = NEW(owner, Tabu, 1);
  if (!self) return NULL;
  int32_t count = adjacency.count;
  self->adjacency = adjacency;
  self->best = NEW(self, bool, count);
  self->taken = NEW(self, bool, count);
  self->in_the_way = NEW(self, int32_t, count);
  self->culprits = NEW(self, int32_t, count);
  self->pools[0].at = NEW(self, int32_t, count);
  self->pools[1].at = NEW(self, int32_t, count);
  self->place_in_pool = NEW(self, int32_t, count);
  self->barred_until = NEW(self, int64_t, count);
  self->changed.at = NEW(self, int32_t, count);
  self->is_changed = NEW(self, bool, count);
  if (!self->is_changed) return NULL;
  for (int32_t vertex = 0; vertex < count; vertex++)
    enter(&self->pools[0], self->place_in_pool, vertex);
  return self;
}

static inline void recount(Tabu *self, int32_t vertex, int32_t change) {
  int32_t before = self->in_the_way[vertex];
  self->in_the_way[vertex] = before + change;
  if (before < 2) leave(&self->pools[before], self->place_in_pool, vertex);
  if (before + change < 2) enter(&self->pools[before + change], self->place_in_pool, vertex);
}

static void flip(Tabu *self, int32_t vertex) {
  int32_t change = self->taken[vertex] ? -1 : 1;
  self->taken[vertex] = !self->taken[vertex];
  self->count += change;
  recount(self, vertex, change * IN_THE_SET);
  Span near = near_to(self, vertex);
  FOR_EACH (other, near) {
    self->culprits[other] ^= vertex;
    recount(self, other, change);
  }
  if (!self->is_changed[vertex]) append(&self->changed, vertex);
  self->is_changed[vertex] = true;
  if (change < 0)
    self->barred_until[vertex] =
        self->moves + SHORTEST_TENURE + random_below(&self->random, TENURE_SPREAD);
  context_of(self)->work += 6 * near.length + 20;
}

static void save_if_best(Tabu *self) {
  if (self->count <= self->best_count) return;
  ASSERT(self->count <= self->adjacency.count);
  self->best_count = self->count;
  self->last_gain = self->moves;
  while (self->changed.length) {
    int32_t vertex = self->changed.at[--self->changed.length];
    self->is_changed[vertex] = false;
    self->best[vertex] = self->taken[vertex];
  }
}

void tabu_force(Tabu *self, int32_t vertex) {
  if (self->taken[vertex]) return;
  while (self->in_the_way[vertex] > 1) {
    int32_t culprit = 0;
    FOR_EACH (other, near_to(self, vertex))
      if (self->taken[other]) culprit = other;
    flip(self, culprit);
  }
  if (self->in_the_way[vertex]) flip(self, self->culprits[vertex]);
  ASSERT(!self->in_the_way[vertex]);
  flip(self, vertex);
  save_if_best(self);
}

/* A vertex from the pool that is not barred, or -1. */
static int32_t pick(Tabu *self, const Ints *pool) {
  if (!pool->length) return -1;
  int32_t place = random_below(&self->random, pool->length);
  for (int32_t tries = MIN(pool->length, PICK_TRIES); tries; tries--) {
    if (self->barred_until[pool->at[place]] < self->moves) return pool->at[place];
    place = place ? place - 1 : pool->length - 1;
  }
  return -1;
}

void tabu_move(Tabu *self) {
  self->moves++;
  int32_t vertex = pick(self, &self->pools[0]);
  if (vertex < 0 && self->moves - self->last_gain < 20 + self->adjacency.count / 2)
    vertex = pick(self, &self->pools[1]);
  if (vertex < 0) {
    vertex = random_below(&self->random, self->adjacency.count);
    self->last_gain = self->moves;
  }
  tabu_force(self, vertex);
  context_of(self)->work += 10;
}
