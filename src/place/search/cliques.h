/* The pool of groups for the fractional bound: sets of squares all in conflict with each other. */
#pragma once

#include "place/search/position.h"

typedef struct {
  Ints first, members; /* as in Lists */
  Ints weight;         /* each one's last weight, to start from next time */

  int resume;
  int32_t index, edge, line;
  bool *edge_is_covered;
  int32_t *candidates;
  uint32_t *fingerprints; /* a lossy hash set, against adding a clique twice */
  int32_t fingerprint_bits;
} Cliques;

static inline Span clique_at(const Cliques *cliques, int32_t i) {
  return (Span){cliques->members.at + cliques->first.at[i],
                cliques->first.at[i + 1] - cliques->first.at[i]};
}

/* Resumable: fills a new pool with maximal cliques that cover every edge, the segments first.
 * `origin` maps the position's vertices to the graph's. */
bool cover_with_cliques(Cliques *self, Position *position, const Graph *graph,
                        const int32_t *origin);

/* Grows a clique from the vertex, by falling share, and keeps it if the shares add up to more than
 * `enough`. */
bool add_heavy_clique(Cliques *self, Position *position, int32_t vertex, const int32_t *share,
                      int32_t enough);
