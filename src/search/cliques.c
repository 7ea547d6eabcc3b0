#include "search/cliques.h"

static int32_t start_from(Cliques *self, const Position *position, int32_t vertex) {
  int32_t count = 0;
  push_int(self, &self->rows.members, vertex);
  FOR_EACH (other, list_at(position->adjacent, vertex)) self->candidates[count++] = other;
  return count;
}

/* Adds the vertex to the open clique, and returns how many candidates are left. */
static int32_t extend(Cliques *self, Position *position, int32_t vertex, int32_t count) {
  Span near = list_at(position->adjacent, vertex);
  int64_t stamp = ++position->stamp;
  push_int(self, &self->rows.members, vertex);
  FOR_EACH (other, near) position->mark[other] = stamp;
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++) {
    self->candidates[kept] = self->candidates[i];
    kept += position->mark[self->candidates[i]] == stamp;
  }
  context_of(self)->work += near.length + 3 * count + 10;
  return kept;
}

typedef struct {
  int32_t family, vertex, edge;
  bool *is_covered; /* for each edge, in each direction */
} EdgeCover;

static void cover_edges(EdgeCover *self, const Cliques *pool, Position *position) {
  const Lists *adjacent = position->adjacent;
  int64_t stamp = ++position->stamp;
  FOR_EACH (vertex, open_row(&pool->rows)) position->mark[vertex] = stamp;
  FOR_EACH (vertex, open_row(&pool->rows)) {
    for (int32_t edge = adjacent->first[vertex]; edge < adjacent->first[vertex + 1]; edge++)
      self->is_covered[edge] |= position->mark[adjacent->items[edge]] == stamp;
    context_of(self)->work += 2 * list_at(adjacent, vertex).length;
  }
}

/* Whether the current family has `other` in one clique with the current vertex. After the last
 * family, anything goes. */
static bool is_kin(const EdgeCover *self, KnownCliques known, int32_t other) {
  if (self->family == known.family_count) return true;
  const int32_t *clique_of = known.families[self->family].of;
  return clique_of[known.origin[other]] == clique_of[known.origin[self->vertex]];
}

/* A maximal clique on the current edge, which takes the vertex's kin first. */
static void grow_from_edge(EdgeCover *self, Cliques *pool, Position *position, KnownCliques known) {
  int32_t count = start_from(pool, position, self->vertex);
  count = extend(pool, position, position->adjacent->items[self->edge], count);
  while (count) {
    int32_t best = 0;
    while (best < count && !is_kin(self, known, pool->candidates[best])) best++;
    count = extend(pool, position, pool->candidates[best % count], count);
  }
  cover_edges(self, pool, position);
  offer_row(&pool->rows, 1, true);
}

bool cover_with_cliques(Cliques *pool, Position *position, KnownCliques known) {
  FRAME(EdgeCover, pool);
  const Lists *adjacent = position->adjacent;
  BEGIN;
  self->is_covered = NEW(self, bool, adjacent->first[adjacent->count]);
  pool->candidates = NEW(pool, int32_t, adjacent->count);
  if (!start_rows(&pool->rows, adjacent->count)) return false;
  /* One pass for each family, and a last one for the edges that remain. */
  for (; self->family <= known.family_count; self->family++)
    for (self->vertex = 0; self->vertex < adjacent->count; self->vertex++) {
      for (self->edge = adjacent->first[self->vertex];
           self->edge < adjacent->first[self->vertex + 1]; self->edge++) {
        if (self->is_covered[self->edge] || !is_kin(self, known, adjacent->items[self->edge]))
          continue;
        grow_from_edge(self, pool, position, known);
        PAUSE(20);
      }
      PAUSE(2 * list_at(adjacent, self->vertex).length);
    }
  pool->rows.lasting = pool->rows.dual.length;
  END;
}

bool add_heavy_clique(Cliques *self, Position *position, int32_t vertex, const int32_t *primal,
                      int32_t enough) {
  int64_t total = primal[vertex];
  for (int32_t count = start_from(self, position, vertex); count;) {
    int32_t best = self->candidates[0];
    int64_t within_reach = total;
    for (int32_t i = 0; i < count; i++) {
      int32_t other = self->candidates[i];
      if (!position->alive[other]) continue;
      within_reach += primal[other];
      if (!position->alive[best] || primal[other] > primal[best]) best = other;
    }
    if (within_reach <= enough) break;
    total += position->alive[best] ? primal[best] : 0;
    count = extend(self, position, best, count);
  }
  return offer_row(&self->rows, 1, total > enough);
}
