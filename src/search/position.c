#include "search/position.h"

Position *new_position(const void *owner, const Instance *instance) {
  Position *self = NEW(owner, Position, 1);
  if (!self) return NULL;
  int32_t count = instance->adjacent.count;
  self->instance = instance;
  self->adjacent = &instance->adjacent;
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
    self->degree[vertex] = list_at(self->adjacent, vertex).length;
    self->changed_at[vertex] = self->clock;
  }
  return self;
}

void strike_vertex(Position *position, int32_t vertex) {
  Span near = list_at(position->adjacent, vertex);
  ASSERT(position->alive[vertex]);
  int64_t now = ++position->clock;
  position->alive[vertex] = false;
  position->struck[position->struck_count++] = vertex;
  FOR_EACH (other, near) {
    ASSERT(position->degree[other] > 0);
    position->degree[other]--;
    position->changed_at[other] = now;
  }
  context_of(position)->work += 3 * near.length + 5; /* the undoing too */
}

Prospect prospect_of(const Position *position, int32_t variable) {
  const int32_t *reward = position->instance->reward;
  Prospect prospect = {.gain = value_of(position->instance, variable)};
  if (!reward) return prospect;
  FOR_EACH (need, list_at(position->adjacent, variable)) {
    int32_t earned = reward[need] * position->alive[need];
    prospect.gain += MAX(0, earned);
    prospect.loss -= MIN(0, earned);
  }
  return prospect;
}

void take_variable(Position *position, int32_t variable) {
  Prospect prospect = prospect_of(position, variable);
  ASSERT(variable < position->instance->variables);
  position->taken[position->taken_count++] = variable;
  position->is_taken[variable] = true;
  position->value += prospect.gain - prospect.loss;
  strike_vertex(position, variable);
  FOR_EACH (other, list_at(position->adjacent, variable))
    if (position->alive[other]) strike_vertex(position, other);
  FOR_EACH (other, conflicts_of(position->instance, variable))
    if (position->alive[other]) strike_vertex(position, other);
}

void undo_to(Position *position, Checkpoint earlier) {
  ASSERT(earlier.struck_count <= position->struck_count &&
         earlier.taken_count <= position->taken_count);
  position->taken_count = earlier.taken_count;
  position->value = earlier.value;
  position->is_infeasible = false;
  while (position->struck_count > earlier.struck_count) {
    int32_t vertex = position->struck[--position->struck_count];
    position->alive[vertex] = true;
    position->is_taken[vertex] = false;
    FOR_EACH (other, list_at(position->adjacent, vertex)) position->degree[other]++;
  }
}

/* Marks and lists those of the vertices that live and are not marked yet. */
static inline void gather(Position *position, Span vertices, Ints *found) {
  int64_t stamp = position->stamp;
  FOR_EACH (vertex, vertices) {
    if (!position->alive[vertex] || position->mark[vertex] == stamp) continue;
    position->mark[vertex] = stamp;
    append(found, vertex);
  }
  context_of(position)->work += 2 * vertices.length + 2;
}

static inline void gather_around(Position *position, int32_t vertex, Ints *found) {
  gather(position, list_at(position->adjacent, vertex), found);
  gather(position, conflicts_of(position->instance, vertex), found);
}

int32_t gather_component(Position *position, int32_t vertex, int32_t *out) {
  Ints found = {.at = out};
  gather(position, (Span){&vertex, 1}, &found);
  for (int32_t head = 0; head < found.length; head++) gather_around(position, out[head], &found);
  return found.length;
}

typedef struct {
  int32_t vertex, count, head;
  Ints queue;
} Splitting;

bool split_position(Components *components, Position *position) {
  FRAME(Splitting, components);
  int32_t vertices = position->adjacent->count;
  BEGIN;
  components->label = new_unset(components, vertices);
  self->queue.at = NEW(self, int32_t, vertices);
  RETURN_IF_FAILED;
  for (position->stamp++; self->vertex < vertices; self->vertex++) {
    gather(position, (Span){&self->vertex, 1}, &self->queue);
    if (self->head < self->queue.length && (!self->count || may_split(position))) self->count++;
    for (; self->head < self->queue.length; self->head++) {
      components->label[self->queue.at[self->head]] = self->count - 1;
      gather_around(position, self->queue.at[self->head], &self->queue);
      PAUSE(0);
    }
  }
  AWAIT(number_components(components, vertices, self->count));
  END;
}
