#include "graph/matching.h"

/* The active left vertices wait in a ring. */
static void activate(Matching *self, int32_t left) {
  int32_t slot = self->first_active + self->active_count++;
  self->active[slot - (slot >= self->adjacent->count ? self->adjacent->count : 0)] = left;
}

/* The first active vertex takes its nearest neighbour, and whoever had that one becomes active. */
static int32_t push(Matching *self) {
  int32_t left = self->active[self->first_active++];
  if (self->first_active == self->adjacent->count) self->first_active = 0;
  self->active_count--;
  int32_t nearest = -1;
  int32_t least = UNREACHED;
  int32_t second = UNREACHED;
  Span options = list_at(self->adjacent, left);
  FOR_EACH (right, options) {
    int32_t distance = self->distance[right];
    second = MIN(second, MAX(least, distance));
    if (distance >= least) continue;
    least = distance;
    nearest = right;
  }
  if (nearest < 0) return options.length;
  int32_t ousted = self->mate[nearest];
  if (ousted >= 0) {
    self->mate[ousted] = -1;
    activate(self, ousted);
  }
  self->size += ousted < 0;
  self->mate[left] = nearest;
  self->mate[nearest] = left;
  self->distance[nearest] = second >= self->adjacent->count ? UNREACHED : second + 1;
  return 3 * options.length + 10;
}

static int32_t relabel_from(Matching *self, int32_t right) {
  Span lefts = list_at(self->adjacent, right);
  FOR_EACH (left, lefts) {
    int32_t next = self->mate[left];
    if (next < 0 || self->distance[next] != UNREACHED) continue;
    self->distance[next] = self->distance[right] + 1;
    self->queue[self->tail++] = next;
  }
  return 4 * lefts.length + 4;
}

static void start_relabelling(Matching *self, int32_t end) {
  for (int32_t vertex = self->index; vertex < end; vertex++) {
    bool is_goal = self->is_right[vertex] && self->mate[vertex] < 0;
    self->distance[vertex] = is_goal ? 0 : UNREACHED;
    if (is_goal) self->queue[self->tail++] = vertex;
  }
}

bool find_matching(Matching *self, const Lists *adjacent, const bool *is_right) {
  int32_t count = adjacent->count;
  BEGIN;
  self->adjacent = adjacent;
  self->is_right = is_right;
  self->mate = new_unset(self, count);
  self->distance = NEW(self, int32_t, count);
  self->active = NEW(self, int32_t, count);
  self->queue = NEW(self, int32_t, count);
  RETURN_IF_FAILED;
  for (int32_t vertex = 0; vertex < count; vertex++)
    if (!is_right[vertex]) activate(self, vertex);
  do {
    for (self->pushes = 0; self->active_count && self->pushes <= count / 2; self->pushes++)
      PAUSE(push(self));
    self->tail = 0;
    for (self->index = 0; self->index < count; self->index += CHUNK) {
      start_relabelling(self, MIN(count, self->index + CHUNK));
      PAUSE(2 * MIN(count, CHUNK));
    }
    for (self->head = 0; self->head < self->tail; self->head++)
      PAUSE(relabel_from(self, self->queue[self->head]));
  } while (self->active_count);
  END;
}
