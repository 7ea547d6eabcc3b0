/* Up to three pieces that a symmetry fixes. Either they all stand on squares that it fixes, which
 * is a plain count on those few, or two of them are a pair that it swaps. */
#include "base/bits.h"
#include "count/fixed.h"

typedef struct {
  Word *fixed, *paired; /* vertices */
  int32_t vertex;
  int64_t pairs, with_pair;
  Graph *axis;
  Counting *on_axis;
} FixedFew;

static void classify(FixedFew *self, const Component *whole, int32_t vertex) {
  const Graph *graph = whole->whole->graph;
  int32_t image = image_of_vertex(graph, whole->symmetry, vertex);
  if (image == vertex) set_bit(self->fixed, vertex);
  if (image <= vertex || image_of_vertex(graph, whole->symmetry, image) != vertex ||
      whole->whole->add < 2)
    return;
  FOR_EACH (other, neighbours(graph, vertex))
    if (other == image) return;
  set_bit(self->paired, vertex);
  self->pairs++;
}

/* A fixed vertex is in conflict with both of a pair or with neither, so the first stands for it. */
static int64_t pairs_beside(const FixedFew *self, const Graph *graph, int32_t vertex) {
  int64_t pairs = self->pairs;
  FOR_EACH (other, neighbours(graph, vertex)) pairs -= has_bit(self->paired, other);
  return pairs;
}

bool count_few_fixed(Component *whole) {
  FRAME(FixedFew, whole);
  const Graph *graph = whole->whole->graph;
  int64_t add = whole->whole->add;
  BEGIN;
  if (add < 0 || add > 3 || !uses(ctx, NA_SHORTCUT_FORMULAS)) FINISH;
  self->fixed = NEW(self, Word, words_for(graph->count));
  self->paired = NEW(self, Word, words_for(graph->count));
  self->axis = NEW(self, Graph, 1);
  self->on_axis = NEW(self, Counting, 1);
  RETURN_IF_FAILED;
  for (; self->vertex < graph->count; self->vertex++) {
    classify(self, whole, self->vertex);
    PAUSE(20);
  }
  if (add == 2) self->with_pair = self->pairs;
  for (self->vertex = 0; add == 3 && self->vertex < graph->count; self->vertex++) {
    if (has_bit(self->fixed, self->vertex))
      self->with_pair += pairs_beside(self, graph, self->vertex);
    PAUSE(3);
  }
  AWAIT(graph_of_part(self->axis, graph, self->fixed));
  *self->on_axis = (Counting){
      .task = whole->whole->task, .graph = self->axis, .add = add, .tally = whole->tally};
  AWAIT((add == 3 ? count_three : count_few)(self->on_axis));
  if (!self->on_axis->method && self->axis->count >= add) FINISH;
  natural_add_small(whole->tally.ways, whole->tally.ways, (uint64_t)self->with_pair);
  whole->method = "pairs";
  END;
}
