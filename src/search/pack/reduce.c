/* Reductions for packing: take a vertex with no neighbour, and strike one that is unconfined (Xiao
 * and Nagamochi, 2013), which includes every dominating vertex. With weights, strike one that a
 * neighbour can always replace. None holds with a quota. */
#include "search/pack/pack.h"

#include "search/tuning.h"

/* Marks are `base` plus how many assumed vertices are adjacent, or `base + ASSUMED`. */
enum { ASSUMED = MOST_ASSUMED + 1 };

static void assume(Position *position, int32_t vertex, int64_t base) {
  FOR_EACH (other, list_at(position->adjacent, vertex))
    position->mark[other] = MAX(position->mark[other], base) + 1;
  position->mark[vertex] = base + ASSUMED;
}

/* How many of the vertex's neighbours are clear of the assumed ones, counting no further than 2. */
static int32_t ways_out(const Position *position, int32_t vertex, int64_t base, int32_t *way) {
  int32_t count = 0;
  FOR_EACH (other, list_at(position->adjacent, vertex)) {
    if (!position->alive[other] || position->mark[other] > base) continue;
    count++;
    if (count == 2) break;
    *way = other;
  }
  return count;
}

/* Suppose every largest set has the vertex. A neighbour that touches only one assumed
 * vertex could replace it, unless one of its other neighbours is taken too. If it has just one,
 * assume that as well; if it has none, the supposition fails. */
static bool is_unconfined(Position *position, int32_t vertex, int32_t largest_degree) {
  int32_t assumed[MOST_ASSUMED];
  int64_t base = position->stamp;
  position->stamp += ASSUMED + 1;
  for (int32_t count = 1; count <= MOST_ASSUMED && vertex >= 0; count++) {
    assumed[count - 1] = vertex;
    assume(position, vertex, base);
    vertex = -1;
    for (int32_t i = 0; i < count; i++) {
      Span near = list_at(position->adjacent, assumed[i]);
      context_of(position)->work += 8 * near.length;
      FOR_EACH (other, near) {
        if (!position->alive[other] || position->mark[other] != base + 1 ||
            position->degree[other] > largest_degree)
          continue;
        int32_t way = -1;
        int32_t ways = ways_out(position, other, base, &way);
        if (!ways) return true;
        if (ways == 1) vertex = way;
      }
    }
  }
  return false;
}

/* Whether a neighbour weighs as much as the vertex and all else that is in that neighbour's way. */
static bool is_replaceable(Position *position, int32_t vertex, int32_t largest_degree) {
  const int32_t *weight = position->instance->weight;
  Span near = list_at(position->adjacent, vertex);
  int64_t stamp = ++position->stamp;
  FOR_EACH (other, near) position->mark[other] = stamp;
  FOR_EACH (other, near) {
    if (!position->alive[other] || weight[other] < weight[vertex] ||
        position->degree[other] > largest_degree)
      continue;
    int64_t in_the_way = 0;
    FOR_EACH (next, list_at(position->adjacent, other))
      in_the_way += position->alive[next] && position->mark[next] != stamp ? weight[next] : 0;
    context_of(position)->work += 4 * list_at(position->adjacent, other).length;
    if (weight[other] >= in_the_way) return true;
  }
  return false;
}

static bool has_changed_nearby(const Position *position, int32_t vertex, int32_t largest_degree) {
  int64_t checked_at = position->checked_at[vertex];
  FOR_EACH (other, list_at(position->adjacent, vertex))
    if (position->changed_at[other] > checked_at && position->alive[other] &&
        position->degree[other] <= largest_degree)
      return true;
  return false;
}

int32_t reduce_packing(const Reducer *reducer, Position *position, int32_t vertex) {
  ASSERT(!reducer->keeps_every_solution);
  if (!uses(context_of(position), NA_SHORTCUT_REDUCTIONS) || position->instance->quota) return 1;
  if (!position->degree[vertex]) {
    take_variable(position, vertex);
  } else if (has_changed_nearby(position, vertex, reducer->largest_degree)) {
    position->checked_at[vertex] = position->clock;
    if ((position->instance->weight ? is_replaceable : is_unconfined)(position, vertex,
                                                                      reducer->largest_degree))
      strike_vertex(position, vertex);
  }
  return 5 + list_at(position->adjacent, vertex).length;
}
