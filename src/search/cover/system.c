#include "search/cover/system.h"

#include "base/labels.h"

void take_set(Position *position, const SetSystem *system, int32_t set) {
  take_vertex(position, set);
  FOR_EACH (other, conflicts_of(system, set))
    if (position->alive[other]) strike_vertex(position, other);
}

int32_t gather_part(Position *position, const SetSystem *system, int32_t vertex, int32_t *out) {
  int32_t count = gather_component(position, vertex, out);
  for (int32_t head = 0; system->conflicts.first && head < count; head++)
    FOR_EACH (other, conflicts_of(system, out[head]))
      if (position->alive[other] && position->mark[other] != position->stamp)
        count += gather_component(position, other, out + count);
  return count;
}

typedef struct {
  int32_t vertex, count;
} Splitting;

/* `local` serves as the queue here. */
static void label_part(Splitting *self, Parts *parts, Position *position, const SetSystem *system) {
  if (!position->alive[self->vertex] || parts->label[self->vertex] >= 0) return;
  Span found = {parts->local, gather_part(position, system, self->vertex, parts->local)};
  if (!self->count || uses(context_of(self), NA_SHORTCUT_COMPONENTS)) self->count++;
  FOR_EACH (member, found) parts->label[member] = self->count - 1;
}

bool split_system(Parts *parts, Position *position, const SetSystem *system) {
  FRAME(Splitting, parts);
  int32_t count = system->adjacent.count;
  BEGIN;
  parts->label = new_unset(parts, count);
  parts->local = NEW(parts, int32_t, count);
  RETURN_IF_FAILED;
  for (position->stamp++; self->vertex < count; self->vertex++) {
    label_part(self, parts, position, system);
    PAUSE(2);
  }
  AWAIT(lists_by_label(parts, &parts->members, parts->label, count, self->count));
  for (int32_t place = 0; place < parts->members.first[self->count]; place++) {
    int32_t vertex = parts->members.items[place];
    parts->local[vertex] = place - parts->members.first[parts->label[vertex]];
  }
  END;
}

static Lists living_lists(const void *owner, const Lists *whole, Span members, const bool *alive,
                          const int32_t *local) {
  int32_t end = 0;
  FOR_EACH (vertex, members) end += list_at(whole, vertex).length;
  Lists lists = {members.length, NEW(owner, int32_t, members.length + 1), NEW(owner, int32_t, end)};
  end = 0;
  for (int32_t i = 0; lists.items && i < members.length; lists.first[++i] = end)
    FOR_EACH (other, list_at(whole, members.at[i]))
      if (alive[other]) lists.items[end++] = local[other];
  return lists;
}

SetSystem *system_of_part(const void *owner, const Parts *parts, int32_t part,
                          const Position *position, const SetSystem *whole) {
  SetSystem *self = NEW(owner, SetSystem, 1);
  Span members = list_at(&parts->members, part);
  if (!self) return NULL;
  FOR_EACH (vertex, members) self->sets += vertex < whole->sets;
  self->adjacent = living_lists(self, &whole->adjacent, members, position->alive, parts->local);
  if (whole->conflicts.first)
    self->conflicts = living_lists(self, &whole->conflicts, (Span){members.at, self->sets},
                                   position->alive, parts->local);
  return failed(context_of(self)) ? NULL : self;
}
