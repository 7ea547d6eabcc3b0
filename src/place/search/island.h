/* One component that the reductions left, with a graph and searches of its own. Local search
 * raises its best arrangement, and branch and bound lowers its bound. */
#pragma once

#include "place/placing.h"
#include "place/search/branch.h"
#include "place/search/tabu.h"

typedef struct {
  Span origin; /* the whole graph's vertex for each of the island's */
  int32_t best_count, bound;
  bool *in_best; /* the whole search's arrangement, by the whole graph's vertices */

  int resume;
  int32_t index;
  Lists adjacent;
  Workshop shop;
  Cliques *cliques;
  Tabu *tabu;
  Branching *branching;
  int64_t turn_end;
  bool finished;
} Island;

/* Resumable: works for about `work` units, or until the island is solved or, with a `goal` other
 * than 0, has that many. Arrangements of no more than `to_beat` are of no interest.
 * `whole` is the reduced position, and `local` gives each vertex's number on its island. */
typedef struct {
  Placing *placing;
  const Position *whole;
  const int32_t *local;
  int64_t work;
  int32_t to_beat, goal;
} Visit;

bool visit_island(Island *self, const Visit *visit);
