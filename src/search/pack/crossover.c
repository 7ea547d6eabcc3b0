#include "search/pack/crossover.h"

/* The marks of vertices from which no augmenting path will ever lead. */
enum { STUCK = -1 };

struct Crossover {
  const Lists *adjacent;
  int32_t *mate, *came_from, *queue;
  int32_t *reached_in; /* the search that last came to it, from 1 */
};

Crossover *new_crossover(const void *owner, const Lists *adjacent) {
  Crossover *self = NEW(owner, Crossover, 1);
  if (!self) return NULL;
  self->adjacent = adjacent;
  int32_t **arrays[] = {&self->mate, &self->came_from, &self->queue, &self->reached_in};
  for (int32_t i = 0; i < LENGTH(arrays); i++) *arrays[i] = NEW(self, int32_t, adjacent->count);
  return self->reached_in ? self : NULL;
}

/* Breadth first from a vertex of `best` alone. Its neighbours in `other` are in that alone. */
static void augment(Crossover *self, int32_t start, const bool *other) {
  int32_t length = 1;
  self->queue[0] = start;
  for (int32_t head = 0; head < length; head++) {
    Span near = list_at(self->adjacent, self->queue[head]);
    context_of(self)->work += 10 + 2 * near.length;
    FOR_EACH (next, near) {
      if (!other[next] || self->reached_in[next] == start + 1 || self->reached_in[next] == STUCK)
        continue;
      ASSERT(self->mate[next] < 0 || self->mate[self->mate[next]] == next);
      self->reached_in[next] = start + 1;
      self->came_from[next] = self->queue[head];
      if (self->mate[next] >= 0) {
        self->queue[length++] = self->mate[next];
        continue;
      }
      for (int32_t end = next, earlier; end >= 0; end = earlier) {
        earlier = self->mate[self->came_from[end]];
        self->mate[end] = self->came_from[end];
        self->mate[self->came_from[end]] = end;
      }
      return;
    }
  }
  FOR_EACH (vertex, ((Span){self->queue, length})) {
    self->reached_in[vertex] = STUCK;
    if (vertex != start) self->reached_in[self->mate[vertex]] = STUCK;
  }
}

/* By König's theorem, `best` is kept where the searches got stuck, and `other` taken elsewhere. */
int32_t cross_over(Crossover *self, bool *best, const bool *other) {
  int32_t count = self->adjacent->count;
  int32_t gain = 0;
  for (int32_t vertex = 0; vertex < count; vertex++) {
    self->mate[vertex] = -1;
    self->reached_in[vertex] = 0;
  }
  for (int32_t vertex = 0; vertex < count; vertex++)
    if (best[vertex] && !other[vertex]) augment(self, vertex, other);
  for (int32_t vertex = 0; vertex < count; vertex++) {
    if (self->reached_in[vertex] == STUCK) continue;
    gain += other[vertex] - best[vertex];
    best[vertex] = other[vertex];
  }
  context_of(self)->work += 6 * (int64_t)count;
  ASSERT(gain >= 0);
  return gain;
}
