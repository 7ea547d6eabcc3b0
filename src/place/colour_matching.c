/* Any conflict graph that two colours can colour, as the knight's, pawn's and camel's are. A
 * maximum matching pairs up squares in conflict, and by König's theorem a maximum arrangement has
 * one square of each pair and every unpaired square. The pairs are the proof. */
#include "graph/matching.h"
#include "graph/two_colours.h"
#include "place/placing.h"

enum { UNDECIDED, TAKEN, STRUCK };

typedef struct {
  TwoColours *colours;
  uint8_t *fate;
  int32_t *queue;
  int32_t head, tail, vertex;
  Matching *matching;
} ColourMatching;

static void take(ColourMatching *self, int32_t vertex) {
  if (self->fate[vertex] != UNDECIDED) return;
  self->fate[vertex] = TAKEN;
  self->queue[self->tail++] = vertex;
}

/* Taking a square strikes its neighbours, which takes their mates. Those all have its own colour,
 * so they never clash with each other: any square still undecided can be taken. */
static void follow_from(ColourMatching *self, const Placing *placing, int32_t vertex) {
  FOR_EACH (other, neighbours_in(placing, vertex)) {
    self->fate[other] = STRUCK;
    take(self, self->matching->mate[other]);
  }
}

static void label_pairs(const ColourMatching *self, Placing *placing) {
  int32_t *group_of = NEW(placing, int32_t, placing->graph->count);
  for (int32_t vertex = 0; group_of && vertex < placing->graph->count; vertex++) {
    int32_t mate = self->matching->mate[vertex];
    group_of[vertex] = mate < 0 ? vertex : MIN(vertex, mate);
  }
  prove_by_groups(placing, group_of);
}

bool match_colours(Placing *placing) {
  FRAME(ColourMatching, placing);
  const Graph *graph = placing->graph;
  int32_t count = graph->count;
  BEGIN;
  if (!needs_matching(placing)) FINISH;
  self->colours = NEW(self, TwoColours, 1);
  /* Riders have many neighbours and seldom two colours, so theirs are stored only afterwards. */
  AWAIT(graph->shape->lines || want_adjacency(placing));
  AWAIT(find_two_colours(self->colours, graph, &placing->adjacent));
  if (self->colours->has_odd_cycle) FINISH;
  AWAIT(want_adjacency(placing));
  if (!placing->adjacent.items) FINISH;
  self->matching = NEW(self, Matching, 1);
  self->fate = NEW(self, uint8_t, count);
  self->queue = NEW(self, int32_t, count);
  AWAIT(find_matching(self->matching, &placing->adjacent, self->colours->is_right));
  tighten_bound(placing, "matching", count - self->matching->size, NA_PROOF_NONE);
  if (placing->wants_proof && !placing->proof.group_of) label_pairs(self, placing);

  for (int32_t vertex = 0; vertex < count; vertex++)
    if (self->matching->mate[vertex] < 0) take(self, vertex);
  for (self->vertex = 0; self->vertex < count; self->vertex++) {
    for (; self->head < self->tail; self->head++) {
      follow_from(self, placing, self->queue[self->head]);
      PAUSE(20);
    }
    take(self, self->vertex);
  }
  if (!offer(placing, "matching", self->tail, placing->wants_first)) FINISH;
  for (int32_t vertex = 0; vertex < count; vertex++)
    if (self->fate[vertex] == TAKEN) add_square(placing, graph->squares[vertex]);
  END;
}
