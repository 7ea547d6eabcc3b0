#include "search/position.h"

Position *new_position(const void *owner, const Lists *adjacent) {
  Position *self = NEW(owner, Position, 1);
  if (!self) return NULL;
  int32_t count = adjacent->count;
  self->adjacent = adjacent;
  self->alive = NEW(self, bool, count);
  self->is_taken = NEW(self, bool, count);
  self->degree = NEW(self, int32_t, count);
  self->struck = NEW(self, int32_t, count);
  self->taken = NEW(self, int32_t, count);
  self->changed_at = NEW(self, int64_t, count);
  self->checked_at = NEW(self, int64_t, count);
  self->mark = NEW(self, int64_t, count);
  if (!self->mark) return NULL;
  self->clock = 1;
  for (int32_t vertex = 0; vertex < count; vertex++) {
    self->alive[vertex] = true;
    self->degree[vertex] = list_at(adjacent, vertex).length;
    self->changed_at[vertex] = self->clock;
  }
  return self;
}

void strike_vertex(Position *position, int32_t vertex) {
  Span near = list_at(position->adjacent, vertex);
  int64_t now = ++position->clock;
  ASSERT(position->alive[vertex]);
  position->alive[vertex] = false;
  position->struck[position->struck_count++] = vertex;
  FOR_EACH (other, near) {
    position->degree[other]--;
    position->changed_at[other] = now;
  }
  context_of(position)->work += 3 * near.length + 5; /* the undoing too */
}

void take_vertex(Position *position, int32_t vertex) {
  position->is_taken[position->taken[position->taken_count++] = vertex] = true;
  strike_vertex(position, vertex);
  FOR_EACH (other, list_at(position->adjacent, vertex))
    if (position->alive[other]) strike_vertex(position, other);
}

void undo_to(Position *position, Checkpoint earlier) {
  ASSERT(earlier.struck_count <= position->struck_count &&
         earlier.taken_count <= position->taken_count);
  position->taken_count = earlier.taken_count;
  while (position->struck_count > earlier.struck_count) {
    int32_t vertex = position->struck[--position->struck_count];
    position->alive[vertex] = true;
    position->is_taken[vertex] = false;
    FOR_EACH (other, list_at(position->adjacent, vertex)) position->degree[other]++;
  }
}

int32_t gather_component(Position *position, int32_t vertex, int32_t *out) {
  int32_t count = 1;
  int64_t stamp = position->stamp;
  out[0] = vertex;
  position->mark[vertex] = stamp;
  for (int32_t head = 0; head < count; head++) {
    Span near = list_at(position->adjacent, out[head]);
    FOR_EACH (other, near) {
      if (!position->alive[other] || position->mark[other] == stamp) continue;
      position->mark[other] = stamp;
      out[count++] = other;
    }
    context_of(position)->work += 2 * near.length + 5;
  }
  return count;
}
