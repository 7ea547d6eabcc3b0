/* The pool of cliques for the fractional bound. */
#pragma once

#include "search/position.h"

typedef struct {
  Ints first, members; /* as in Lists */
  Ints dual;           /* each one's last dual value, to start from next time */

  int32_t *candidates;    /* scratch: the vertices that could join the clique being grown */
  uint32_t *fingerprints; /* a lossy hash set, against adding a clique twice */
  int32_t fingerprint_bits;
  struct EdgeCover *covering;
} Cliques;

/* Cliques that the caller knows of, in a larger graph. `origin` maps the position's vertices to
 * that. */
typedef struct {
  const Partition *families;
  int32_t family_count;
  const int32_t *origin;
} KnownCliques;

static inline Span clique_at(const Cliques *cliques, int32_t i) {
  return (Span){cliques->members.at + cliques->first.at[i],
                cliques->first.at[i + 1] - cliques->first.at[i]};
}

/* Resumable: fills a new pool with maximal cliques that cover every edge, the known ones first. */
bool cover_with_cliques(Cliques *pool, Position *position, KnownCliques known);

/* Grows a clique from the vertex, by falling primal value, and keeps it if those add up to more
 * than `enough`. */
bool add_heavy_clique(Cliques *self, Position *position, int32_t vertex, const int32_t *primal,
                      int32_t enough);
