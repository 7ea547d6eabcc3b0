#include "graph/min_cut.h"

/* The distances are found afresh after a RELABEL_SHARE of the vertices have been relabelled. */
enum { UNREACHED = INT32_MAX, RELABEL_SHARE = 2 };

/* An arc is a place in the lists of neighbours. */
typedef struct {
  int32_t count;
  const int32_t *first;
  int32_t *head, *reverse, *room; /* of each arc */
  int64_t *excess;                /* of each vertex; negative while it can take in more */
  int32_t *distance;              /* no more than that to such a vertex, along arcs with room */
  int32_t *active;                /* a ring of those with an excess */
  int32_t first_active, active_count;
  Ints queue;
  int32_t vertex, relabelled;
} Flow;

static void start(Flow *self, const Lists *adjacent) {
  int32_t arcs = adjacent->first[adjacent->count];
  self->count = adjacent->count;
  self->first = adjacent->first;
  self->head = NEW(self, int32_t, arcs);
  self->reverse = NEW(self, int32_t, arcs);
  self->room = NEW(self, int32_t, arcs);
  self->excess = NEW(self, int64_t, self->count);
  self->distance = NEW(self, int32_t, self->count);
  self->active = NEW(self, int32_t, self->count);
  self->queue.at = NEW(self, int32_t, self->count);
}

/* Lays a left vertex's arcs and their reverses. Meanwhile `distance` counts a right vertex's. */
static void lay_arcs(Flow *self, const Lists *adjacent, int32_t left) {
  for (int32_t arc = self->first[left]; arc < self->first[left + 1]; arc++) {
    int32_t right = adjacent->items[arc];
    int32_t back = self->first[right] + self->distance[right]++;
    self->head[arc] = right;
    self->head[back] = left;
    self->reverse[arc] = back;
    self->reverse[back] = arc;
    self->room[arc] = INT32_MAX;
  }
}

static void activate(Flow *self, int32_t vertex) {
  int32_t slot = self->first_active + self->active_count++;
  self->active[slot < self->count ? slot : slot - self->count] = vertex;
}

static void push(Flow *self, int32_t from, int32_t arc) {
  int32_t to = self->head[arc];
  int32_t amount = (int32_t)MIN(self->excess[from], self->room[arc]);
  if (self->excess[to] <= 0 && self->excess[to] + amount > 0) activate(self, to);
  self->excess[from] -= amount;
  self->excess[to] += amount;
  self->room[arc] -= amount;
  self->room[self->reverse[arc]] += amount;
}

/* The first active vertex pushes to its nearest neighbours until it has no excess, or none is in
 * reach. Returns the work done. */
static int32_t discharge(Flow *self) {
  int32_t vertex = self->active[self->first_active++];
  if (self->first_active == self->count) self->first_active = 0;
  self->active_count--;
  int32_t work = 10;
  while (self->excess[vertex] > 0) {
    int32_t nearest = -1;
    int32_t least = self->count;
    for (int32_t arc = self->first[vertex]; arc < self->first[vertex + 1]; arc++) {
      int32_t distance = self->room[arc] ? self->distance[self->head[arc]] : UNREACHED;
      nearest = distance < least ? arc : nearest;
      least = MIN(least, distance);
    }
    work += 10 + 4 * (self->first[vertex + 1] - self->first[vertex]);
    self->relabelled += least >= self->distance[vertex];
    self->distance[vertex] = nearest < 0 ? UNREACHED : least + 1;
    if (nearest < 0) break;
    push(self, vertex, nearest);
  }
  return work;
}

static void start_relabelling(Flow *self) {
  self->queue.length = 0;
  self->active_count = 0;
  self->relabelled = 0;
  for (int32_t vertex = 0; vertex < self->count; vertex++) {
    self->distance[vertex] = self->excess[vertex] < 0 ? 0 : UNREACHED;
    if (self->excess[vertex] < 0) append(&self->queue, vertex);
  }
}

/* Returns the work done. */
static int32_t relabel_around(Flow *self, int32_t vertex) {
  for (int32_t arc = self->first[vertex]; arc < self->first[vertex + 1]; arc++) {
    int32_t other = self->head[arc];
    if (self->distance[other] != UNREACHED || !self->room[self->reverse[arc]]) continue;
    self->distance[other] = self->distance[vertex] + 1;
    append(&self->queue, other);
  }
  return 6 + 4 * (self->first[vertex + 1] - self->first[vertex]);
}

/* The farthest come first, so that an excess gathers others on its way. */
static void activate_reached(Flow *self) {
  for (int32_t i = self->queue.length - 1; i >= 0; i--)
    if (self->excess[self->queue.at[i]] > 0) activate(self, self->queue.at[i]);
}

bool find_heaviest_side(bool *is_taken, const Lists *adjacent, const bool *is_right,
                        const int32_t *weight) {
  FRAME(Flow, is_taken);
  BEGIN;
  start(self, adjacent);
  RETURN_IF_FAILED;
  for (; self->vertex < self->count; self->vertex++) {
    self->excess[self->vertex] =
        is_right[self->vertex] ? -weight[self->vertex] : weight[self->vertex];
    if (!is_right[self->vertex]) lay_arcs(self, adjacent, self->vertex);
    PAUSE(4 + 4 * list_at(adjacent, self->vertex).length);
  }
  for (;;) {
    start_relabelling(self);
    for (self->vertex = 0; self->vertex < self->queue.length; self->vertex++)
      PAUSE(relabel_around(self, self->queue.at[self->vertex]));
    activate_reached(self);
    if (!self->active_count) break;
    while (self->active_count && self->relabelled <= self->count / RELABEL_SHARE)
      PAUSE(discharge(self));
  }
  for (int32_t vertex = 0; vertex < self->count; vertex++)
    is_taken[vertex] = is_right[vertex] == (self->distance[vertex] != UNREACHED);
  END;
}
