/* Cliques as rows for the fractional bound: a packing takes at most one variable of each. */
#include "search/pack/pack.h"

/* A clique is a cut if its primal values pass ONE by LEAST_VIOLATION. It is sought only from a
 * vertex between LEAST_SEED and MOST_SEED, since a whole or empty one lies in no violated clique.
 */
enum { LEAST_VIOLATION = ONE / 16, LEAST_SEED = ONE / 64, MOST_SEED = ONE - ONE / 16 };

/* Opens a row with the vertex, and gives the candidates to join it, which are in the scratch. */
static Span start_clique(const Workspace *workspace, int32_t vertex) {
  Ints candidates = {.at = workspace->scratch};
  push_int(workspace->rows, &workspace->rows->members, vertex);
  FOR_EACH (other, list_at(workspace->position->adjacent, vertex)) append(&candidates, other);
  return span_of(candidates);
}

/* Adds the vertex to the open row, and gives the candidates that are left. */
static Span extend(const Workspace *workspace, int32_t vertex, Span candidates) {
  Position *position = workspace->position;
  Span near = list_at(position->adjacent, vertex);
  int64_t stamp = ++position->stamp;
  push_int(workspace->rows, &workspace->rows->members, vertex);
  FOR_EACH (other, near) position->mark[other] = stamp;
  int32_t kept = 0;
  FOR_EACH (candidate, candidates) {
    workspace->scratch[kept] = candidate;
    kept += position->mark[candidate] == stamp;
  }
  context_of(workspace)->work += near.length + 3 * candidates.length + 10;
  return (Span){workspace->scratch, kept};
}

typedef struct {
  int32_t family, vertex, edge;
  bool *is_covered; /* for each edge, in each direction */
} EdgeCover;

static void cover_edges(EdgeCover *self, Position *position, Span clique) {
  const Lists *adjacent = position->adjacent;
  int64_t stamp = ++position->stamp;
  FOR_EACH (vertex, clique) position->mark[vertex] = stamp;
  FOR_EACH (vertex, clique) {
    for (int32_t edge = adjacent->first[vertex]; edge < adjacent->first[vertex + 1]; edge++)
      self->is_covered[edge] |= position->mark[adjacent->items[edge]] == stamp;
    context_of(self)->work += 2 * list_at(adjacent, vertex).length;
  }
}

/* Whether the current family has `other` in one clique with the current vertex. After the last
 * family, anything goes. */
static bool is_kin(const EdgeCover *self, const Subproblem *subproblem, int32_t other) {
  const Structure *structure = &subproblem->parent->structure;
  if (self->family == structure->family_count) return true;
  const int32_t *clique_of = structure->families[self->family].of;
  return clique_of[subproblem->origin.at[other]] == clique_of[subproblem->origin.at[self->vertex]];
}

/* A maximal clique on the edge to `other`, which takes the vertex's kin first. */
static void grow_from_edge(EdgeCover *self, const Subproblem *subproblem, int32_t other) {
  const Workspace *workspace = subproblem->workspace;
  Span candidates = extend(workspace, other, start_clique(workspace, self->vertex));
  while (candidates.length) {
    int32_t best = 0;
    while (best < candidates.length && !is_kin(self, subproblem, candidates.at[best])) best++;
    candidates = extend(workspace, candidates.at[best % candidates.length], candidates);
  }
  cover_edges(self, workspace->position, open_row(workspace->rows));
  offer_row(workspace->rows, 1, true);
}

bool cover_with_cliques(Subproblem *subproblem) {
  FRAME(EdgeCover, subproblem);
  const Lists *adjacent = &subproblem->instance->adjacent;
  Rows *rows = subproblem->workspace->rows;
  BEGIN;
  self->is_covered = NEW(self, bool, adjacent->first[adjacent->count]);
  RETURN_IF_FAILED;
  /* One pass for each family, and a last one for the edges that remain. */
  for (; self->family <= subproblem->parent->structure.family_count; self->family++)
    for (self->vertex = 0; self->vertex < adjacent->count; self->vertex++) {
      for (self->edge = adjacent->first[self->vertex];
           self->edge < adjacent->first[self->vertex + 1]; self->edge++) {
        if (self->is_covered[self->edge] || !is_kin(self, subproblem, adjacent->items[self->edge]))
          continue;
        grow_from_edge(self, subproblem, adjacent->items[self->edge]);
        PAUSE(20);
      }
      PAUSE(2 * list_at(adjacent, self->vertex).length);
    }
  rows->lasting = rows->dual.length;
  END;
}

bool add_violated_clique(const Node *node, int32_t vertex) {
  const bool *alive = node->position->alive;
  const int32_t *primal = primal_at(node);
  int64_t total = primal[vertex];
  if (total <= LEAST_SEED || total >= MOST_SEED) return false;
  for (Span candidates = start_clique(node->workspace, vertex); candidates.length;) {
    int32_t best = candidates.at[0];
    int64_t within_reach = total;
    FOR_EACH (other, candidates) {
      if (!alive[other]) continue;
      within_reach += primal[other];
      if (!alive[best] || primal[other] > primal[best]) best = other;
    }
    if (within_reach <= ONE + LEAST_VIOLATION) break;
    total += alive[best] ? primal[best] : 0;
    candidates = extend(node->workspace, best, candidates);
  }
  return offer_row(node->workspace->rows, 1, total > ONE + LEAST_VIOLATION);
}
