#include "place/search/cliques.h"

#include "base/numbers.h"

static int32_t start_from(Cliques *self, const Position *position, int32_t vertex) {
  int32_t count = 0;
  push_int(self, &self->members, vertex);
  FOR_EACH (other, list_at(position->adjacent, vertex)) self->candidates[count++] = other;
  return count;
}

/* Adds the vertex to the open clique, and returns how many candidates are left. */
static int32_t extend(Cliques *self, Position *position, int32_t vertex, int32_t count) {
  Span near = list_at(position->adjacent, vertex);
  int64_t stamp = ++position->stamp;
  push_int(self, &self->members, vertex);
  FOR_EACH (other, near) position->mark[other] = stamp;
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++) {
    self->candidates[kept] = self->candidates[i];
    kept += position->mark[self->candidates[i]] == stamp;
  }
  context_of(self)->work += near.length + 3 * count + 10;
  return kept;
}

static Span open_clique(const Cliques *self) {
  int32_t first = self->first.at[self->first.length - 1];
  return (Span){self->members.at + first, self->members.length - first};
}

static bool is_new(Cliques *self) {
  uint64_t sum = 0;
  FOR_EACH (vertex, open_clique(self)) {
    uint64_t mixed = ((uint64_t)vertex + 1) * 0x9E3779B97F4A7C15U;
    sum += (mixed ^ mixed >> 29) * mixed;
  }
  uint32_t *slot = &self->fingerprints[hash_bits(sum, self->fingerprint_bits)];
  if (*slot == (uint32_t)(sum >> 20)) return false;
  *slot = (uint32_t)(sum >> 20);
  return true;
}

static bool close_clique(Cliques *self, bool keep) {
  if (!keep) {
    self->members.length -= open_clique(self).length;
    return false;
  }
  push_int(self, &self->first, self->members.length);
  push_int(self, &self->weight, 0);
  return true;
}

static void cover_edges(Cliques *self, Position *position) {
  int64_t stamp = ++position->stamp;
  FOR_EACH (vertex, open_clique(self)) position->mark[vertex] = stamp;
  FOR_EACH (vertex, open_clique(self)) {
    const Lists *adjacent = position->adjacent;
    for (int32_t edge = adjacent->first[vertex]; edge < adjacent->first[vertex + 1]; edge++)
      self->edge_is_covered[edge] |= position->mark[adjacent->items[edge]] == stamp;
    context_of(self)->work += 2 * list_at(adjacent, vertex).length;
  }
}

/* The clique on the current edge: along the segment that holds both its ends, if there is one. */
static void grow_from_edge(Cliques *self, Position *position, const int32_t *segment_of,
                           const int32_t *origin) {
  int32_t count = start_from(self, position, self->index);
  count = extend(self, position, position->adjacent->items[self->edge], count);
  while (count) {
    int32_t best = 0;
    while (segment_of && best < count &&
           segment_of[origin[self->candidates[best]]] != segment_of[origin[self->index]])
      best++;
    count = extend(self, position, self->candidates[best % count], count);
  }
  cover_edges(self, position);
  close_clique(self, is_new(self));
}

bool cover_with_cliques(Cliques *self, Position *position, const Graph *graph,
                        const int32_t *origin) {
  const Lists *adjacent = position->adjacent;
  BEGIN;
  self->edge_is_covered = NEW(self, bool, adjacent->first[adjacent->count]);
  self->candidates = NEW(self, int32_t, adjacent->count);
  self->fingerprint_bits = table_bits(4 * (int64_t)adjacent->count);
  self->fingerprints = NEW(self, uint32_t, (int64_t)1 << self->fingerprint_bits);
  push_int(self, &self->first, 0);
  if (!RESERVE(self, self->members, adjacent->count)) return false;
  RETURN_IF_FAILED;
  /* One pass for each family of segments, and a last one for the edges that remain. */
  for (self->line = 0; self->line <= graph->shape->lines; self->line++)
    for (self->index = 0; self->index < adjacent->count; self->index++) {
      for (self->edge = adjacent->first[self->index]; self->edge < adjacent->first[self->index + 1];
           self->edge++) {
        const int32_t *segment_of =
            self->line < graph->shape->lines ? graph->segments[self->line].of : NULL;
        if (self->edge_is_covered[self->edge]) continue;
        if (segment_of &&
            segment_of[origin[adjacent->items[self->edge]]] != segment_of[origin[self->index]])
          continue;
        grow_from_edge(self, position, segment_of, origin);
        PAUSE(20);
      }
      PAUSE(2 * list_at(adjacent, self->index).length);
    }
  release(self->edge_is_covered);
  END;
}

bool add_heavy_clique(Cliques *self, Position *position, int32_t vertex, const int32_t *share,
                      int32_t enough) {
  int64_t total = share[vertex];
  for (int32_t count = start_from(self, position, vertex); count;) {
    int32_t best = self->candidates[0];
    int64_t within_reach = total;
    for (int32_t i = 0; i < count; i++) {
      int32_t other = self->candidates[i];
      if (!position->alive[other]) continue;
      within_reach += share[other];
      if (!position->alive[best] || share[other] > share[best]) best = other;
    }
    if (within_reach <= enough) break;
    total += position->alive[best] ? share[best] : 0;
    count = extend(self, position, best, count);
  }
  return close_clique(self, total > enough && is_new(self));
}
