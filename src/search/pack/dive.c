#include "search/pack/dive.h"

#include "base/sort.h"
#include "search/techniques.h"
#include "search/tuning.h"

struct Dive {
  Position *position;
  Rows rows;
  Fractional *fractional;
  const Reducer *reducer;
  Random random;
  Ints living;
  Entries ranked;
};

const bool *dived_set(const Dive *self) { return self->position->is_taken; }

Dive *new_dive(const void *owner, const Workspace *workspace, Random seed) {
  const Rows *pool = workspace->rows;
  int32_t count = workspace->all.length;
  Dive *self = NEW(owner, Dive, 1);
  Position *position = new_position(self, workspace->position->instance);
  if (!position) return NULL;
  *self = (Dive){.position = position, .rows = *pool, .random = seed * 0x9E3779B97F4A7C15U};
  self->rows.dual.at = NEW(self, int32_t, pool->dual.length);
  self->fractional = new_fractional(self, position, &self->rows);
  self->reducer = &workspace->techniques->at_node;
  self->living.at = NEW(self, int32_t, count);
  if (!self->living.at || !RESERVE(self, self->ranked, count)) return NULL;
  for (int32_t row = 0; row < pool->dual.length; row++)
    self->rows.dual.at[row] = pool->dual.at[row];
  FOR_EACH (vertex, workspace->all) {
    append(&self->living, vertex);
    relaxation_of(self->fractional)->primal[vertex] =
        relaxation_of(workspace->fractional)->primal[vertex];
  }
  mark_reduced(position);
  return self;
}

/* With a little noise, so that each dive ends elsewhere. */
static void rank(Dive *self) {
  const int32_t *primal = relaxation_of(self->fractional)->primal;
  self->ranked.length = 0;
  FOR_EACH (vertex, span_of(self->living))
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
  FOR_EACH (vertex, span_of(self->living))
    doubt += primal[vertex] < ONE - ONE / 16 ? primal[vertex] : 0;
  int64_t left = doubt / ONE / DIVE_BATCH_SHARE + 1;
  for (int32_t i = 0; i < self->ranked.length && left; i++) {
    int32_t vertex = self->ranked.at[i].value;
    bool is_whole = primal[vertex] >= ONE - ONE / 16;
    if (!position->alive[vertex]) continue;
    take_variable(position, vertex);
    left -= !is_whole;
  }
}

static bool has_living(Dive *self) {
  Span before = span_of(self->living);
  self->living.length = 0;
  FOR_EACH (vertex, before)
    if (self->position->alive[vertex]) append(&self->living, vertex);
  return self->living.length;
}

bool dive(Dive *self) {
  BEGIN;
  while (has_living(self)) {
    AWAIT(bound_fractionally(self->fractional,
                             (Query){span_of(self->living), 0, DIVE_ITERATIONS, INT16_MAX}));
    rank(self);
    AWAIT(sort_entries(self, &self->ranked));
    take_batch(self);
    AWAIT(reduce(self->position, span_of(self->living), self->reducer));
  }
  END;
}
