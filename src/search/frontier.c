#include "search/frontier.h"

#include <string.h>

#include "base/limbs.h"
#include "base/resume.h"

enum { MOST_STATES = 2500000, MOST_LIMBS = 20000000, MOST_TRACED = 50000000 };
enum { MOST_IN_CACHE = 100000 };    /* states; more are slower to look up */
enum { LEAST_FOR_DUAL_BOUND = 64 }; /* states, for pruning to repay its tables */

typedef struct {
  Word bits;
  int32_t fewest, most; /* pieces so far; both 0 if only the sum matters */
} State;

typedef struct {
  VECTOR(State) states;
  VECTOR(uint64_t) ways; /* for each state in turn, each of its numbers of pieces */
  Ints start;            /* where each state's begin, counted in numbers */
  int32_t limbs;
  VECTOR(int64_t) values; /* for tracing: the best that reaches each state */
} Layer;

struct Frontier {
  FrontierPlan plan;
  Layer layers[2], *from, *to;
  Ints table;   /* a hash table of the new layer's states, from 1 */
  Ints targets; /* for each old state, where leaving the stage and taking it lead; -1 for nowhere */
  int32_t table_bits, place, chunk;
  int32_t fewest, gain; /* what a new state must have, and what a piece adds */
  bool overflowed, has_dual_bound;
  int32_t dual[8][256]; /* of each byte of a state */
  int32_t **sources;    /* for each stage and new state, the place in `targets` that led there */
  int64_t traced;
};

int32_t stages_passed(const Frontier *self) { return self->place; }
bool has_passed_all(const Frontier *self) { return self->place == self->plan.length; }

static inline int32_t most_for(const Frontier *self, Word bits) {
  if (!self->has_dual_bound) return self->plan.most;
  int32_t total = self->plan.dual_bounds[self->place].allowance;
  for (int32_t i = 0; bits; i++, bits >>= 8) total += self->dual[i][bits & 0xFF];
  return MIN(self->plan.most, total >> DUAL_BITS);
}

static inline int32_t reach_state(Frontier *self, const Stage *stage, Word bits, int32_t fewest,
                                  int32_t most) {
  if (stage->required & ~bits) return -1;
  bits &= ~stage->expires;
  fewest = MAX(fewest, self->fewest);
  int32_t allowed = most_for(self, bits);
  most = MIN(most, allowed);
  if (fewest > most) return -1;
  State *states = self->to->states.at;
  uint32_t slot = hash_bits(bits, self->table_bits);
  for (; self->table.at[slot]; slot = (slot + 1) & ((1U << self->table_bits) - 1)) {
    int32_t entry = self->table.at[slot];
    State *state = &states[entry - 1];
    if (state->bits != bits) continue;
    state->most = MAX(state->most, most);
    state->fewest = MIN(state->fewest, fewest);
    if (self->plan.sizes == LARGEST_ONLY) state->fewest = state->most;
    if (self->plan.sizes == SMALLEST_ONLY) state->most = state->fewest;
    return entry - 1;
  }
  ASSERT(self->to->states.length < self->to->states.room);
  states[self->to->states.length++] = (State){bits, fewest, most};
  self->table.at[slot] = self->to->states.length;
  return self->to->states.length - 1;
}

static inline int32_t target_of(Frontier *self, const Stage *stage, State state, bool is_taken) {
  const FrontierPlan *plan = &self->plan;
  if (plan->transition && !plan->transition(plan->rules, self->place, &state.bits, is_taken))
    return -1;
  if (!is_taken) return reach_state(self, stage, state.bits, state.fewest, state.most);
  if (state.bits & stage->barred_by) return -1;
  return reach_state(self, stage, state.bits | stage->sets, state.fewest + self->gain,
                     state.most + self->gain);
}

static void find_targets(Frontier *self, int32_t end) {
  Stage stage = self->plan.stages[self->place];
  for (int32_t i = self->chunk; i < end; i++) {
    State state = self->from->states.at[i];
    int32_t *targets = self->targets.at + 2 * (size_t)i;
    targets[0] = target_of(self, &stage, state, false);
    targets[1] = target_of(self, &stage, state, true);
  }
}

static inline uint64_t *ways_at(const Layer *layer, int32_t state, int32_t pieces) {
  return layer->ways.at +
         (size_t)(layer->start.at[state] + pieces - layer->states.at[state].fewest) *
             (size_t)layer->limbs;
}

static int32_t carry_ways(Frontier *self, int32_t end) {
  const Layer *from = self->from;
  const Layer *to = self->to;
  int32_t work = 0;
  bool overflowed = false;
  for (int32_t i = 2 * self->chunk; i < 2 * end; i++) {
    int32_t target = self->targets.at[i];
    if (target < 0) continue;
    int32_t gain = i & 1 ? self->gain : 0;
    int32_t fewest = MAX(from->states.at[i / 2].fewest + gain, to->states.at[target].fewest);
    int32_t count =
        MIN(from->states.at[i / 2].most + gain, to->states.at[target].most) - fewest + 1;
    if (count <= 0) continue;
    const uint64_t *terms = ways_at(from, i / 2, fewest - gain);
    uint64_t *sums = ways_at(to, target, fewest);
    work += 10 + 2 * count * to->limbs;
    if (to->limbs == 1)
      for (int32_t k = 0; k < count; k++)
        overflowed |= __builtin_add_overflow(sums[k], terms[k], &sums[k]);
    else
      for (int32_t k = 0; k < count; k++)
        overflowed |=
            add_limbs(sums + k * to->limbs, to->limbs, terms + k * from->limbs, from->limbs);
  }
  self->overflowed |= overflowed;
  return work;
}

/* False if the layer is too large. */
static bool note_sources(Frontier *self) {
  int64_t pieces = self->plan.stages[self->place].pieces;
  int64_t gain = self->plan.sizes == SMALLEST_ONLY ? -pieces : pieces;
  self->traced += self->to->states.length;
  if (self->to->states.length > MOST_STATES || self->traced > MOST_TRACED) return false;
  int32_t *sources = NEW(self, int32_t, self->to->states.length);
  self->sources[self->place] = sources;
  if (!sources || !RESERVE(self, self->to->values, self->to->states.length)) return false;
  int64_t *values = self->to->values.at;
  for (int32_t state = 0; state < self->to->states.length; state++) values[state] = INT64_MIN;
  for (int32_t i = 0; i < 2 * self->from->states.length; i++) {
    int32_t target = self->targets.at[i];
    int64_t value = self->from->values.at[i / 2] + (i & 1) * gain;
    if (target < 0 || value < values[target]) continue;
    values[target] = value;
    sources[target] = i;
  }
  context_of(self)->work += 6 * (int64_t)self->from->states.length;
  return true;
}

static void tabulate_duals(Frontier *self) {
  const int16_t *dual = self->plan.dual_bounds[self->place].dual;
  for (int32_t byte = 0; byte < 8; byte++)
    for (int32_t bits = 1; bits < 256; bits++)
      self->dual[byte][bits] =
          self->dual[byte][bits & (bits - 1)] + dual[8 * byte + lowest_bit((Word)bits)];
  context_of(self)->work += 4000;
}

static bool open_layer(Frontier *self) {
  int32_t count = self->from->states.length;
  self->fewest = self->plan.fewest - self->plan.stages[self->place].room;
  self->gain = self->plan.sizes == SUM_ONLY ? 0 : self->plan.stages[self->place].pieces;
  self->has_dual_bound = self->plan.dual_bounds && count >= LEAST_FOR_DUAL_BOUND;
  if (self->has_dual_bound) tabulate_duals(self);
  self->to->states.length = 0;
  self->to->limbs = self->from->limbs;
  self->table_bits = table_bits(count + count / 4);
  int32_t slots = 1 << self->table_bits;
  if (!RESERVE(self, self->to->states, 2 * count) || !RESERVE(self, self->targets, 2 * count) ||
      !RESERVE(self, self->table, slots))
    return false;
  memset(self->table.at, 0, (size_t)slots * sizeof *self->table.at);
  return true;
}

/* False if the layer is too large. */
static bool lay_out(Frontier *self, Layer *layer) {
  if (layer->states.length > MOST_STATES || !RESERVE(self, layer->start, layer->states.length))
    return false;
  int64_t numbers = 0;
  for (int32_t i = 0; i < layer->states.length; i++) {
    layer->start.at[i] = (int32_t)numbers;
    numbers += layer->states.at[i].most - layer->states.at[i].fewest + 1;
  }
  int64_t limbs = numbers * layer->limbs;
  if (limbs > MOST_LIMBS || !RESERVE(self, layer->ways, limbs + 1)) return false;
  memset(layer->ways.at, 0, (size_t)limbs * sizeof *layer->ways.at);
  context_of(self)->work += limbs / 2 + layer->states.length;
  return true;
}

Frontier *new_frontier(const void *owner, FrontierPlan plan) {
  Frontier *self = plan.stages ? NEW(owner, Frontier, 1) : NULL;
  if (!self) return NULL;
  hand_over(plan.stages, self);
  self->plan = plan;
  self->from = &self->layers[0];
  self->to = &self->layers[1];
  self->from->limbs = 1;
  self->sources = NEW(self, int32_t *, plan.traces ? plan.length : 0);
  PUSH(self, self->from->states, (State){0});
  PUSH(self, self->from->values, 0);
  if (!lay_out(self, self->from)) return NULL;
  self->from->ways.at[0] = 1;
  return self;
}

bool run_frontier(Frontier *self) {
  BEGIN;
  for (; self->place < self->plan.length; self->place++) {
    if (!open_layer(self)) return false;
    for (self->chunk = 0; self->chunk < self->from->states.length; self->chunk += CHUNK) {
      find_targets(self, MIN(self->from->states.length, self->chunk + CHUNK));
      PAUSE((self->from->states.length > MOST_IN_CACHE ? 90 : 30) *
            MIN(self->from->states.length - self->chunk, CHUNK));
    }
    if (self->plan.traces && !note_sources(self)) FINISH;
    while (!self->plan.traces) {
      self->to->limbs += self->overflowed;
      self->overflowed = false;
      if (!lay_out(self, self->to)) FINISH;
      for (self->chunk = 0; self->chunk < self->from->states.length; self->chunk += CHUNK / 8)
        PAUSE(carry_ways(self, MIN(self->from->states.length, self->chunk + CHUNK / 8)));
      if (!self->overflowed) break;
    }
    SWAP(Layer *, self->from, self->to);
  }
  END;
}

/* Every bit has expired, so at most one state is left. */
bool add_frontier_ways(const Frontier *self, Natural *ways) {
  const Layer *last = self->from;
  if (!has_passed_all(self) || !last->states.length) return has_passed_all(self);
  ASSERT(last->states.length == 1);
  for (int32_t k = MAX(self->plan.fewest, last->states.at->fewest); k <= last->states.at->most; k++)
    natural_add_limbs(ways, &ways[k - self->plan.fewest], ways_at(last, 0, k), last->limbs);
  return true;
}

Span traced_items(Frontier *self, const int32_t *item_at) {
  Ints items = {.at = self->from->states.length ? NEW(self, int32_t, self->plan.length) : NULL};
  for (int32_t place = self->plan.length - 1, state = 0; items.at && place >= 0; place--) {
    int32_t source = self->sources[place][state];
    if (source & 1) append(&items, item_at[place]);
    state = source / 2;
  }
  return span_of(items);
}
