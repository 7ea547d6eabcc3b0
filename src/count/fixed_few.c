/* Up to three pieces that a symmetry fixes. Either they all stand on squares that it fixes, which
 * is a plain count on those few, or two of them are a pair that it swaps. */
#include "base/bits.h"
#include "count/counting.h"

typedef struct {
  Word *fixed, *paired; /* vertices */
  int32_t vertex;
  int64_t pairs, with_pair;
  Graph *axis;
  Counting *on_axis;
} FixedFew;

static void classify(FixedFew *self, const Component *component, int32_t vertex) {
  const Graph *graph = component->graph;
  Orbit orbit = orbit_of_vertex(graph, component->symmetry, vertex);
  if (orbit.length == 1) set_bit(self->fixed, vertex);
  if (orbit.length != 2 || orbit.at[1] < vertex || component->counting->add < 2 ||
      !is_sound_orbit(graph, &orbit))
    return;
  set_bit(self->paired, vertex);
  self->pairs++;
}

/* A fixed vertex is in conflict with both of a pair or with neither, so the first stands for it. */
static int64_t pairs_beside(const FixedFew *self, const Graph *graph, int32_t vertex) {
  int64_t pairs = self->pairs;
  FOR_EACH (other, neighbours(graph, vertex)) pairs -= has_bit(self->paired, other);
  return pairs;
}

bool count_few_fixed(Component *component) {
  FRAME(FixedFew, component);
  const Graph *graph = component->graph;
  int64_t add = component->counting->add;
  BEGIN;
  if (!component->symmetry || add < 0 || add > 3 || !uses(ctx, NA_SHORTCUT_FORMULAS)) FINISH;
  self->fixed = NEW(self, Word, words_for(graph->count));
  self->paired = NEW(self, Word, words_for(graph->count));
  self->axis = NEW(self, Graph, 1);
  self->on_axis = NEW(self, Counting, 1);
  RETURN_IF_FAILED;
  for (; self->vertex < graph->count; self->vertex++) {
    classify(self, component, self->vertex);
    PAUSE(20);
  }
  if (add == 2) self->with_pair = self->pairs;
  for (self->vertex = 0; add == 3 && self->vertex < graph->count; self->vertex++) {
    if (has_bit(self->fixed, self->vertex))
      self->with_pair += pairs_beside(self, graph, self->vertex);
    PAUSE(3);
  }
  AWAIT(graph_of_part(self->axis, graph, self->fixed));
  *self->on_axis = (Counting){.task = component->counting->task,
                              .graph = self->axis,
                              .add = add,
                              .tally = component->tally};
  AWAIT((add == 3 ? count_three : count_few)(self->on_axis));
  if (!self->on_axis->method && self->axis->count >= add) FINISH;
  natural_add_small(component->tally.ways, component->tally.ways, (uint64_t)self->with_pair);
  component->method = "pairs";
  END;
}
