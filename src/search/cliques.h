/* The pool of cliques for the fractional bound. */
#pragma once

#include "search/fractional.h"
#include "search/position.h"

typedef struct {
  Rows rows;

  int32_t *candidates; /* scratch: the vertices that could join the clique being grown */
} Cliques;

/* Cliques that the caller knows of, in a larger graph. `origin` maps the position's vertices to
 * that. */
typedef struct {
  const Partition *families;
  int32_t family_count;
  const int32_t *origin;
} KnownCliques;

/* Resumable: fills a new pool with maximal cliques that cover every edge, the known ones first. */
bool cover_with_cliques(Cliques *pool, Position *position, KnownCliques known);

/* Grows a clique from the vertex, by falling primal value, and keeps it if those add up to more
 * than `enough`. */
bool add_heavy_clique(Cliques *self, Position *position, int32_t vertex, const int32_t *primal,
                      int32_t enough);
