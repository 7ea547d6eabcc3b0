/* Reductions for covering, whose variables are called sets. Two keep every cover: take a need's
 * only set, and strike a need that is met whenever another is. Two more keep some lightest cover:
 * strike a set that meets no need, and one that another could replace. */
#include "search/cover/cover.h"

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

/* Whether `other` is no heavier than the set, and in conflict with no more. */
static bool is_as_cheap(const Position *position, int32_t other, int32_t set) {
  const Instance *instance = position->instance;
  FOR_EACH (rival, conflicts_of(instance, other)) {
    bool is_shared = rival == set || !position->alive[rival];
    FOR_EACH (own, is_shared ? (Span){0} : conflicts_of(instance, set)) is_shared |= own == rival;
    if (!is_shared) return false;
  }
  return weight_of(instance, other) <= weight_of(instance, set);
}

static void reduce_need(Position *position, int32_t need) {
  int32_t set = mark_living(position, list_at(position->adjacent, need));
  if (set < 0) position->is_infeasible = true;
  else if (position->degree[need] == 1) take_variable(position, set);
  else if (uses(context_of(position), NA_SHORTCUT_REDUCTIONS))
    FOR_EACH (other, list_at(position->adjacent, set))
      if (includes(position, other, need)) strike_vertex(position, other);
}

static bool is_needless(Position *position, int32_t set) {
  int32_t need = mark_living(position, list_at(position->adjacent, set));
  if (need < 0) return true;
  FOR_EACH (other, list_at(position->adjacent, need))
    if (includes(position, other, set) && is_as_cheap(position, other, set)) return true;
  return false;
}

/* Only a vertex that has lost a neighbour can have come to lie within another. */
int32_t reduce_covering(const Reducer *reducer, Position *position, int32_t vertex) {
  if (position->changed_at[vertex] <= position->checked_at[vertex] ||
      position->degree[vertex] > reducer->largest_degree)
    return 2;
  position->checked_at[vertex] = position->clock;
  if (vertex >= position->instance->variables) reduce_need(position, vertex);
  else if (!reducer->keeps_every_solution && uses(context_of(position), NA_SHORTCUT_REDUCTIONS) &&
           is_needless(position, vertex))
    strike_vertex(position, vertex);
  return 10 + 4 * list_at(position->adjacent, vertex).length;
}
