#include "count/sweep.h"

typedef struct Planning {
  int resume;
  Sweep *sweep;
  Entries order;
  int32_t *place; /* of each member in the order */
  int32_t stop, family;
  int32_t *next_in_clique; /* by family and then place: the clique's next place, or -1 */
  Word *clique_bit, *square_bit;
  BitPool bits;
  Sort *sort;
} Planning;

static void choose_order(Planning *self, const Component *component) {
  const Square *squares = component->whole->graph->squares;
  int32_t left = MAX_SIDE;
  int32_t right = 0;
  FOR_EACH (vertex, component->members) {
    left = MIN(left, col_of(squares[vertex]));
    right = MAX(right, col_of(squares[vertex]));
  }
  int32_t height = row_of(squares[component->members.at[component->members.length - 1]]) -
                   row_of(squares[component->members.at[0]]);
  self->sweep->breadth = MIN(height, right - left) + 1;
  FOR_EACH (vertex, component->members) {
    Square square = squares[vertex];
    push_entry(self, &self->order,
               right - left > height ? square_at(col_of(square), row_of(square)) : square, vertex);
  }
}

/* Fills `next`, for each place, with the next place that has the same label, or -1. */
static void link_labels(const Planning *self, const Component *component, const int32_t *label_of,
                        int32_t *next) {
  for (int32_t place = self->order.length - 1; place >= 0; place--) {
    int32_t *seen = &component->scratch[label_of[self->order.at[place].value]];
    next[place] = *seen;
    *seen = place;
  }
  FOR_EACH (vertex, component->members) component->scratch[label_of[vertex]] = -1;
  context_of(self)->work += 6 * self->order.length;
}

static void measure_room(Planning *self, const Component *component) {
  link_labels(self, component, component->partition->of, self->place);
  for (int32_t place = self->order.length - 1, room = 0; place >= 0; place--) {
    self->sweep->stops[place].room = room;
    room += self->place[place] < 0;
  }
  for (int32_t place = 0; place < self->order.length; place++)
    self->place[component->local[self->order.at[place].value]] = place;
}

static bool share_a_clique(const Graph *graph, int32_t a, int32_t b) {
  for (int32_t family = 0; family < graph->family_count; family++)
    if (graph->families[family].of[a] == graph->families[family].of[b]) return true;
  return false;
}

static void plan_stop(Planning *self, const Component *component, int32_t place) {
  const Graph *graph = component->whole->graph;
  int32_t vertex = self->order.at[place].value;
  Stop *stop = &self->sweep->stops[place];
  stop->needs = stop->expires = self->square_bit[place];
  for (int32_t family = 0; family < graph->family_count; family++) {
    size_t base = (size_t)family * (size_t)self->order.length;
    int32_t next = self->next_in_clique[base + (size_t)place];
    Word bit = self->clique_bit[base + (size_t)place];
    stop->needs |= bit;
    if (next < 0) stop->expires |= bit;
    else stop->sets |= self->clique_bit[base + (size_t)next] = bit ? bit : claim_bit(&self->bits);
  }
  FOR_EACH (other, neighbours(graph, vertex)) {
    int32_t later = self->place[component->local[other]];
    if (later < place || share_a_clique(graph, vertex, other)) continue;
    if (!self->square_bit[later]) self->square_bit[later] = claim_bit(&self->bits);
    stop->sets |= self->square_bit[later];
  }
  self->bits.in_use &= ~stop->expires;
}

static bool plan(Planning *self, Sweep *sweep, const Component *component) {
  const Graph *graph = component->whole->graph;
  int32_t count = component->members.length;
  BEGIN;
  self->sweep = sweep;
  choose_order(self, component);
  AWAIT(sort_entries(self, &self->sort, &self->order));
  self->sweep->stops = NEW(self->sweep, Stop, count);
  self->place = NEW(self, int32_t, count);
  self->square_bit = NEW(self, Word, count);
  self->clique_bit = NEW(self, Word, (int64_t)count * graph->family_count);
  self->next_in_clique = NEW(self, int32_t, (int64_t)count * graph->family_count);
  RETURN_IF_FAILED;
  measure_room(self, component);
  for (self->family = 0; self->family < graph->family_count; self->family++) {
    link_labels(self, component, graph->families[self->family].of,
                self->next_in_clique + (size_t)self->family * (size_t)count);
    PAUSE(0);
  }
  for (self->stop = 0; self->stop < count && !self->bits.overflowed; self->stop++) {
    plan_stop(self, component, self->stop);
    PAUSE(30);
  }
  if (self->bits.overflowed) self->sweep->stops = NULL;
  END;
}

bool plan_sweep(Sweep *sweep, const Component *component) {
  return WITH_STATE(sweep, sweep->state, plan(sweep->state, sweep, component));
}
