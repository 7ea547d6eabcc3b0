/* Finds large independent sets by the fractional bound. A dive takes a batch of the vertices with
 * the highest primal values, reduces, solves the programme a little further, and so on until none
 * is left. It finds the long chains of exchanges that local search does not. */
#include "search/pack/pack.h"

#include "base/sort.h"
#include "search/tuning.h"

typedef struct {
  Position *position;
  Rows rows;
  Fractional *fractional;
  Random random;
  Ints living;
  Entries ranked;
} Dive;

static void start(Dive *self, const Workspace *workspace) {
  self->position = new_position(self, workspace->position->instance);
  if (!self->position) return;
  mark_reduced(self->position);
  self->rows = *workspace->rows;
  self->rows.dual = (Ints){0};
  FOR_EACH (dual, span_of(workspace->rows->dual)) push_int(self, &self->rows.dual, dual);
  FOR_EACH (vertex, workspace->all) push_int(self, &self->living, vertex);
  self->fractional = new_fractional(self, self->position, &self->rows);
  if (!self->fractional) return;
  FOR_EACH (vertex, workspace->all)
    relaxation_of(self->fractional)->primal[vertex] =
        relaxation_of(workspace->fractional)->primal[vertex];
}

/* With a little noise, so that each dive ends elsewhere. */
static void rank(Dive *self) {
  const int32_t *primal = relaxation_of(self->fractional)->primal;
  self->ranked.length = 0;
  FOR_EACH (vertex, span_of(self->living)) {
    int32_t noise = random_below(&self->random, ONE / DIVE_NOISE_SHARE);
    push_entry(self, &self->ranked, (uint64_t)(ONE - primal[vertex] + noise) >> 13, vertex);
  }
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

bool dive(const Workspace *workspace, Random seed, bool *is_taken) {
  FRAME(Dive, workspace);
  BEGIN;
  self->random = stirred(seed);
  start(self, workspace);
  RETURN_IF_FAILED;
  while (has_living(self)) {
    AWAIT(bound_fractionally(self->fractional,
                             (Query){span_of(self->living), 0, DIVE_ITERATIONS, INT16_MAX}));
    rank(self);
    AWAIT(sort_entries(self, &self->ranked));
    take_batch(self);
    AWAIT(reduce(self->position, span_of(self->living), &workspace->techniques->at_node));
  }
  FOR_EACH (vertex, workspace->all) is_taken[vertex] = self->position->is_taken[vertex];
  END;
}
