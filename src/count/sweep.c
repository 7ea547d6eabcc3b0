#include "count/sweep.h"

static void choose_order(Sweep *self, const Component *component) {
  const Square *squares = component->whole->graph->squares;
  int32_t left = MAX_SIDE;
  int32_t right = 0;
  FOR_EACH (vertex, component->members) {
    left = MIN(left, col_of(squares[vertex]));
    right = MAX(right, col_of(squares[vertex]));
  }
  int32_t height = row_of(squares[component->members.at[component->members.length - 1]]) -
                   row_of(squares[component->members.at[0]]);
  self->breadth = MIN(height, right - left) + 1;
  FOR_EACH (vertex, component->members) {
    Square square = squares[vertex];
    push_entry(self, &self->order,
               right - left > height ? square_at(col_of(square), row_of(square)) : square, vertex);
  }
}

/* Fills `next`, for each place, with the next place that has the same label, or -1. */
static void link_labels(const Sweep *self, const Component *component, const int32_t *label_of,
                        int32_t *next) {
  for (int32_t place = self->order.length - 1; place >= 0; place--) {
    int32_t *seen = &component->scratch[label_of[self->order.at[place].value]];
    next[place] = *seen;
    *seen = place;
  }
  FOR_EACH (vertex, component->members) component->scratch[label_of[vertex]] = -1;
  context_of(self)->work += 6 * self->order.length;
}

static void measure_room(Sweep *self, const Component *component) {
  link_labels(self, component, component->partition->of, self->place);
  for (int32_t place = self->order.length - 1, room = 0; place >= 0; place--) {
    self->stops[place].room = room;
    room += self->place[place] < 0;
  }
  for (int32_t place = 0; place < self->order.length; place++)
    self->place[component->local[self->order.at[place].value]] = place;
}

static Word claim_bit(Sweep *self) {
  Word bit = ~self->in_use & (self->in_use + 1);
  self->overflowed |= !bit;
  self->in_use |= bit;
  return bit;
}

static bool share_a_segment(const Graph *graph, int32_t a, int32_t b) {
  for (int32_t line = 0; line < graph->shape->lines; line++)
    if (graph->families[line].of[a] == graph->families[line].of[b]) return true;
  return false;
}

static void plan_stop(Sweep *self, const Component *component, int32_t place) {
  const Graph *graph = component->whole->graph;
  int32_t vertex = self->order.at[place].value;
  Stop *stop = &self->stops[place];
  stop->needs = stop->expires = self->square_bit[place];
  for (int32_t line = 0; line < graph->shape->lines; line++) {
    size_t base = (size_t)line * (size_t)self->order.length;
    int32_t next = self->next_on_line[base + (size_t)place];
    Word bit = self->segment_bit[base + (size_t)place];
    stop->needs |= bit;
    if (next < 0) stop->expires |= bit;
    else stop->sets |= self->segment_bit[base + (size_t)next] = bit ? bit : claim_bit(self);
  }
  FOR_EACH (other, neighbours(graph, vertex)) {
    int32_t later = self->place[component->local[other]];
    if (later < place || share_a_segment(graph, vertex, other)) continue;
    if (!self->square_bit[later]) self->square_bit[later] = claim_bit(self);
    stop->sets |= self->square_bit[later];
  }
  self->in_use &= ~stop->expires;
}

bool plan_sweep(Sweep *self, const Component *component) {
  const Graph *graph = component->whole->graph;
  int32_t count = component->members.length;
  BEGIN;
  choose_order(self, component);
  AWAIT(sort_entries(self, &self->sort, &self->order));
  self->stops = NEW(self, Stop, count);
  self->place = NEW(self, int32_t, count);
  self->square_bit = NEW(self, Word, count);
  self->segment_bit = NEW(self, Word, (int64_t)count * graph->shape->lines);
  self->next_on_line = NEW(self, int32_t, (int64_t)count * graph->shape->lines);
  RETURN_IF_FAILED;
  measure_room(self, component);
  for (self->line = 0; self->line < graph->shape->lines; self->line++) {
    link_labels(self, component, graph->families[self->line].of,
                self->next_on_line + (size_t)self->line * (size_t)count);
    PAUSE(0);
  }
  for (self->index = 0; self->index < count && !self->overflowed; self->index++) {
    plan_stop(self, component, self->index);
    PAUSE(30);
  }
  if (self->overflowed) self->stops = NULL;
  END;
}
