#include "search/cover/reduce.h"

/* Marks the living ones, and gives the one of least degree. */
static int32_t mark_living(Position *position, Span vertices) {
  int32_t least = -1;
  position->stamp++;
  FOR_EACH (vertex, vertices) {
    if (!position->alive[vertex]) continue;
    position->mark[vertex] = position->stamp;
    if (least < 0 || position->degree[vertex] < position->degree[least]) least = vertex;
  }
  return least;
}

/* Whether `other` lives, and has all the vertex's neighbours, which are marked. */
static bool includes(const Position *position, int32_t other, int32_t vertex) {
  int32_t missing = position->degree[vertex];
  if (other == vertex || !position->alive[other] || position->degree[other] < missing) return false;
  Span near = list_at(position->adjacent, other);
  FOR_EACH (shared, near) missing -= position->mark[shared] == position->stamp;
  context_of(position)->work += 2 * near.length;
  return !missing;
}

static bool has_no_further_conflict(const CoverReduction *self, const Position *position,
                                    int32_t other, int32_t set) {
  FOR_EACH (rival, conflicts_of(self->system, other)) {
    bool is_shared = rival == set || !position->alive[rival];
    FOR_EACH (own, is_shared ? (Span){0} : conflicts_of(self->system, set))
      is_shared |= own == rival;
    if (!is_shared) return false;
  }
  return true;
}

static void reduce_need(CoverReduction *self, Position *position, int32_t need) {
  int32_t set = mark_living(position, list_at(position->adjacent, need));
  if (set < 0) self->is_stuck = true;
  else if (position->degree[need] == 1) take_set(position, self->system, set);
  else if (uses(context_of(self), NA_SHORTCUT_REDUCTIONS))
    FOR_EACH (other, list_at(position->adjacent, set))
      if (includes(position, other, need)) strike_vertex(position, other);
}

static bool is_needless(const CoverReduction *self, Position *position, int32_t set) {
  int32_t need = mark_living(position, list_at(position->adjacent, set));
  if (need < 0) return true;
  FOR_EACH (other, list_at(position->adjacent, need))
    if (includes(position, other, set) && has_no_further_conflict(self, position, other, set))
      return true;
  return false;
}

/* Only a vertex that has lost a neighbour can have come to lie within another. */
static int32_t reduce_at(CoverReduction *self, Position *position, int32_t vertex) {
  if (!position->alive[vertex] || position->changed_at[vertex] <= position->checked_at[vertex] ||
      position->degree[vertex] > self->largest_degree)
    return 2;
  position->checked_at[vertex] = position->clock;
  if (vertex >= self->system->sets) reduce_need(self, position, vertex);
  else if (!self->keeps_every_cover && uses(context_of(self), NA_SHORTCUT_REDUCTIONS) &&
           is_needless(self, position, vertex))
    strike_vertex(position, vertex);
  return 10 + 4 * list_at(position->adjacent, vertex).length;
}

bool reduce_cover(CoverReduction *self, Position *position, Span vertices) {
  BEGIN;
  self->is_stuck = false;
  do {
    self->struck_before = position->struck_count;
    for (self->looked_at = 0; self->looked_at < vertices.length && !self->is_stuck;
         self->looked_at++)
      PAUSE(reduce_at(self, position, vertices.at[self->looked_at]));
  } while (position->struck_count > self->struck_before && !self->is_stuck);
  END;
}
