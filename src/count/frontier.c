/* A dynamic programme over a sweep, for short-range pieces and narrow boards. A state is what the
 * pieces so far forbid among the squares to come, and it holds the ways for each number of pieces
 * that can still lead to a wanted total. Gives way if a layer would pass a fixed size, which does
 * not depend on the machine: shares must agree on the method. */
#include <string.h>

#include "base/numbers.h"
#include "count/limbs.h"
#include "count/sweep.h"

enum { MOST_STATES = 2500000, MOST_LIMBS = 20000000, NARROW = 5, CHEAP_SEARCH = 30000000 };

typedef struct {
  Word forbidden;
  int32_t fewest, most; /* pieces so far; both 0 if only the sum matters */
} State;

typedef struct {
  VECTOR(State) states;
  VECTOR(uint64_t) ways; /* for each state in turn, each of its numbers of pieces */
  Ints start;            /* where each state's begin, counted in numbers */
  int32_t limbs;
} Layer;

typedef struct {
  int resume;
  Sweep *sweep;
  Layer layers[2], *from, *to;
  Ints table; /* a hash table of the new layer's states, from 1 */
  Ints
      targets; /* for each old state, where leaving the square and taking it lead; -1 for nowhere */
  int32_t table_bits, place, chunk;
  int32_t fewest, most, gain; /* what a new state may have, and what a piece adds */
  bool largest_only, overflowed;
} Frontier;

static inline int32_t reach_state(Frontier *self, Word forbidden, int32_t fewest, int32_t most) {
  fewest = MAX(fewest, self->fewest);
  most = MIN(most, self->most);
  if (fewest > most) return -1;
  State *states = self->to->states.at;
  uint32_t slot = hash_bits(forbidden, self->table_bits);
  for (int32_t entry; (entry = self->table.at[slot]);
       slot = (slot + 1) & ((1U << self->table_bits) - 1)) {
    State *state = &states[entry - 1];
    if (state->forbidden != forbidden) continue;
    state->most = MAX(state->most, most);
    state->fewest = self->largest_only ? state->most : MIN(state->fewest, fewest);
    return entry - 1;
  }
  states[self->to->states.length] = (State){forbidden, fewest, most};
  self->table.at[slot] = ++self->to->states.length;
  return self->to->states.length - 1;
}

static void find_targets(Frontier *self, int32_t end) {
  Stop stop = self->sweep->stops[self->place];
  for (int32_t i = self->chunk; i < end; i++) {
    State state = self->from->states.at[i];
    Word kept = state.forbidden & ~stop.expires;
    int32_t *targets = self->targets.at + 2 * (size_t)i;
    targets[0] = reach_state(self, kept, state.fewest, state.most);
    targets[1] = state.forbidden & stop.needs
                     ? -1
                     : reach_state(self, kept | stop.sets, state.fewest + self->gain,
                                   state.most + self->gain);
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
    int32_t gain = i & self->gain;
    int32_t fewest = MAX(from->states.at[i / 2].fewest + gain, to->states.at[target].fewest);
    int32_t count =
        MIN(from->states.at[i / 2].most + gain, to->states.at[target].most) - fewest + 1;
    if (count <= 0) continue;
    const uint64_t *terms = ways_at(from, i / 2, fewest - gain);
    uint64_t *sums = ways_at(to, target, fewest);
    work += 10 + 2 * count * to->limbs;
    if (to->limbs == 1)
      for (int32_t k = 0; k < count; k++) overflowed |= (sums[k] += terms[k]) < terms[k];
    else
      for (; count--; sums += to->limbs, terms += from->limbs)
        overflowed |= add_limbs(sums, to->limbs, terms, from->limbs);
  }
  self->overflowed |= overflowed;
  return work;
}

static bool open_layer(Frontier *self, const Component *component) {
  int32_t count = self->from->states.length;
  self->fewest = component->tally.fewest - self->sweep->stops[self->place].room;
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

static bool start_layers(Frontier *self, const Component *component) {
  self->from = &self->layers[0];
  self->to = &self->layers[1];
  self->gain = !component->sum_suffices;
  self->most = component->tally.most;
  self->largest_only = component->whole->is_maximum;
  self->from->limbs = 1;
  PUSH(self, self->from->states, (State){0});
  if (!lay_out(self, self->from)) return false;
  self->from->ways.at[0] = 1;
  return true;
}

/* The search wins when few pieces are wanted, and when many lines leave few states to merge. */
static bool search_is_better(const Component *component, int32_t breadth) {
  const Task *task = component->whole->task;
  if (component->is_largest && option(task, NA_OPTION_LANES) > 1) return true;
  if (!uses(context_of(task), NA_SHORTCUT_SMALL_CASES) || breadth <= NARROW) return false;
  return is_search_cheaper(component, CHEAP_SEARCH) || component->whole->graph->shape->lines > 2;
}

static bool count_frontier(Frontier *self, Component *component) {
  Tally *tally = &component->tally;
  BEGIN;
  if (!uses(ctx, NA_SHORTCUT_FRONTIER)) FINISH;
  self->sweep = NEW(self, Sweep, 1);
  AWAIT(plan_sweep(self->sweep, component));
  if (!self->sweep->stops || search_is_better(component, self->sweep->breadth) ||
      !start_layers(self, component))
    FINISH;
  for (; self->place < component->members.length; self->place++) {
    if (!open_layer(self, component)) return false;
    for (self->chunk = 0; self->chunk < self->from->states.length; self->chunk += CHUNK) {
      find_targets(self, MIN(self->from->states.length, self->chunk + CHUNK));
      PAUSE(30 * MIN(self->from->states.length, CHUNK));
    }
    do {
      self->to->limbs += self->overflowed;
      self->overflowed = false;
      if (!lay_out(self, self->to)) FINISH;
      for (self->chunk = 0; self->chunk < self->from->states.length; self->chunk += CHUNK / 8)
        PAUSE(carry_ways(self, MIN(self->from->states.length, self->chunk + CHUNK / 8)));
    } while (self->overflowed);
    Layer *done = self->from;
    self->from = self->to;
    self->to = done;
    report_fraction(component, (double)self->place / component->members.length);
  }
  /* Nothing is forbidden any more, so at most one state is left. */
  for (int32_t k = tally->fewest; self->from->states.length && k <= self->from->states.at->most;
       k++)
    if (k >= self->from->states.at->fewest)
      natural_add_limbs(tally->ways, &tally->ways[k - tally->fewest], ways_at(self->from, 0, k),
                        self->from->limbs);
  component->method = "frontier";
  END;
}

DEFINE_ROUTINE(FRONTIER, Frontier, count_frontier);
