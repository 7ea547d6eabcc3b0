/* Local search for large arrangements. It adds a square that is free, or else swaps in one that
 * has a single piece in its way, and bars the piece that left from returning for a few moves.
 * When it has wandered long without gain, it forces a square in. */
#pragma once

#include "base/numbers.h"
#include "graph/graph.h"

typedef struct {
  int32_t best_count;
  bool *best;

  const Lists *adjacent; /* or NULL, to walk the graph */
  const Graph *graph;
  int32_t vertices, count;
  bool *taken;
  int32_t *in_the_way; /* how many pieces; a piece counts as far more for its own square */
  int32_t *culprits;   /* their vertices, exclusive-ored, which names a single one */
  Ints pools[2];       /* the squares with none in the way, and with one */
  int32_t *place_in_pool;
  int64_t moves, last_gain, *barred_until;
  Ints changed; /* since `best` was saved */
  bool *is_changed;
  Random random;
} Tabu;

/* NULL if memory has run out. */
Tabu *new_tabu(const void *owner, const Lists *adjacent, const Graph *graph);

/* Makes one move and charges for it. */
void tabu_move(Tabu *self);

/* Puts a piece on the square, removing any in its way. */
void tabu_force(Tabu *self, int32_t vertex);
