#include "search/dive.h"

#include <string.h>

#include "base/sort.h"
#include "search/reduce.h"
#include "search/tuning.h"

struct Dive {
  Position *position;
  Rows rows;
  Fractional *fractional;
  Reduction *reduction;
  Random random;
  Ints living;
  Entries ranked;
};

const bool *dived_set(const Dive *self) { return self->position->is_taken; }

Dive *new_dive(const void *owner, const Lists *adjacent, const Rows *pool, const int32_t *primal,
               Random seed) {
  Dive *self = NEW(owner, Dive, 1);
  Position *position = new_position(self, adjacent);
  if (!position) return NULL;
  *self = (Dive){.position = position, .rows = *pool, .random = seed * 0x9E3779B97F4A7C15U};
  self->rows.dual.at = NEW(self, int32_t, pool->dual.length);
  self->fractional = new_fractional(self, position, &self->rows);
  self->reduction = new_reduction(self);
  self->living.at = NEW(self, int32_t, adjacent->count);
  if (!self->living.at || !RESERVE(self, self->ranked, adjacent->count)) return NULL;
  memcpy(self->rows.dual.at, pool->dual.at, (size_t)pool->dual.length * sizeof *pool->dual.at);
  for (int32_t vertex = 0; vertex < adjacent->count; vertex++) {
    self->living.at[self->living.length++] = vertex;
    relaxation_of(self->fractional)->primal[vertex] = primal[vertex];
    position->changed_at[vertex] = 0;
  }
  return self;
}

static Span living_of(const Dive *self) { return (Span){self->living.at, self->living.length}; }

/* With a little noise, so that each dive ends elsewhere. */
static void rank(Dive *self) {
  const int32_t *primal = relaxation_of(self->fractional)->primal;
  self->ranked.length = 0;
  FOR_EACH (vertex, living_of(self))
    self->ranked.at[self->ranked.length++] = (Entry){
        (uint64_t)(ONE - primal[vertex] + random_below(&self->random, ONE / DIVE_NOISE_SHARE)) >>
            13,
        vertex};
}

/* Those that are all but whole, and a share of the rest. */
static void take_batch(Dive *self) {
  Position *position = self->position;
  const int32_t *primal = relaxation_of(self->fractional)->primal;
  int64_t doubt = 0;
  FOR_EACH (vertex, living_of(self)) doubt += primal[vertex] < ONE - ONE / 16 ? primal[vertex] : 0;
  int64_t left = doubt / ONE / DIVE_BATCH_SHARE + 1;
  for (int32_t i = 0; i < self->ranked.length && left; i++) {
    int32_t vertex = self->ranked.at[i].value;
    bool is_whole = primal[vertex] >= ONE - ONE / 16;
    if (!position->alive[vertex]) continue;
    take_vertex(position, vertex);
    left -= !is_whole;
  }
}

static bool has_living(Dive *self) {
  Span before = living_of(self);
  self->living.length = 0;
  FOR_EACH (vertex, before)
    if (self->position->alive[vertex]) self->living.at[self->living.length++] = vertex;
  return self->living.length;
}

bool dive(Dive *self) {
  BEGIN;
  while (has_living(self)) {
    AWAIT(bound_fractionally(self->fractional,
                             (Query){living_of(self), 0, DIVE_ITERATIONS, INT16_MAX}));
    rank(self);
    AWAIT(sort_entries(self, &self->ranked));
    take_batch(self);
    AWAIT(reduce(self->reduction, self->position, living_of(self), NODE_REASON_DEGREE));
  }
  END;
}
