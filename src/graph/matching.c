#include "graph/matching.h"

typedef struct {
  int32_t *active, *queue;
  int32_t first_active, active_count, head, tail, chunk;
  int64_t pushes;
} Pushing;

/* The active left vertices wait in a ring. */
static void activate(Pushing *self, Matching *matching, int32_t left) {
  int32_t count = matching->adjacent->count;
  int32_t slot = self->first_active + self->active_count;
  ASSERT(self->active_count < count && matching->mate[left] < 0);
  self->active_count++;
  self->active[slot < count ? slot : slot - count] = left;
}

/* The first active vertex takes its nearest neighbour, and whoever had that one becomes active. */
static int32_t push(Pushing *self, Matching *matching) {
  int32_t left = self->active[self->first_active++];
  if (self->first_active == matching->adjacent->count) self->first_active = 0;
  self->active_count--;
  int32_t nearest = -1;
  int32_t least = UNREACHED;
  int32_t second = UNREACHED;
  Span options = list_at(matching->adjacent, left);
  FOR_EACH (right, options) {
    int32_t distance = matching->distance[right];
    second = MIN(second, MAX(least, distance));
    if (distance >= least) continue;
    least = distance;
    nearest = right;
  }
  if (nearest < 0) return options.length;
  int32_t ousted = matching->mate[nearest];
  if (ousted >= 0) {
    matching->mate[ousted] = -1;
    activate(self, matching, ousted);
  }
  matching->size += ousted < 0;
  matching->mate[left] = nearest;
  matching->mate[nearest] = left;
  matching->distance[nearest] = second >= matching->adjacent->count ? UNREACHED : second + 1;
  return 3 * options.length + 10;
}

static int32_t relabel_from(Pushing *self, Matching *matching, int32_t right) {
  Span lefts = list_at(matching->adjacent, right);
  FOR_EACH (left, lefts) {
    int32_t next = matching->mate[left];
    if (next < 0 || matching->distance[next] != UNREACHED) continue;
    matching->distance[next] = matching->distance[right] + 1;
    self->queue[self->tail++] = next;
  }
  return 4 * lefts.length + 4;
}

static void start_relabelling(Pushing *self, Matching *matching, int32_t end) {
  for (int32_t vertex = self->chunk; vertex < end; vertex++) {
    bool is_goal = matching->is_right[vertex] && matching->mate[vertex] < 0;
    matching->distance[vertex] = is_goal ? 0 : UNREACHED;
    if (is_goal) self->queue[self->tail++] = vertex;
  }
}

bool find_matching(Matching *matching, const Lists *adjacent, const bool *is_right) {
  FRAME(Pushing, matching);
  int32_t count = adjacent->count;
  BEGIN;
  matching->adjacent = adjacent;
  matching->is_right = is_right;
  matching->mate = new_unset(matching, count);
  matching->distance = NEW(matching, int32_t, count);
  self->active = NEW(self, int32_t, count);
  self->queue = NEW(self, int32_t, count);
  RETURN_IF_FAILED;
  for (int32_t vertex = 0; vertex < count; vertex++)
    if (!is_right[vertex]) activate(self, matching, vertex);
  do {
    for (self->pushes = 0; self->active_count && self->pushes <= count / 2; self->pushes++)
      PAUSE(push(self, matching));
    self->tail = 0;
    for (self->chunk = 0; self->chunk < count; self->chunk += CHUNK) {
      start_relabelling(self, matching, MIN(count, self->chunk + CHUNK));
      PAUSE(2 * MIN(count, CHUNK));
    }
    for (self->head = 0; self->head < self->tail; self->head++)
      PAUSE(relabel_from(self, matching, self->queue[self->head]));
  } while (self->active_count);
  ASSERT(2 * matching->size <= count);
  END;
}
