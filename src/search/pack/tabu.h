/* Local search for large independent sets. It adds a vertex that has no neighbour in the set, or
 * else swaps in one that has a single one, and bars the vertex that left from returning for a few
 * moves. When it has wandered long without gain, it forces a vertex in. */
#pragma once

#include "base/lists.h"

/* A graph whose edges are stored or, if there are too many, worked out on demand. */
typedef struct {
  int32_t count;
  const Lists *stored;
  Span (*neighbours)(const void *graph, int32_t vertex);
  const void *graph;
} Adjacency;

typedef struct Tabu Tabu;

/* NULL if memory has run out. */
Tabu *new_tabu(const void *owner, Adjacency adjacency);

/* Makes one move and charges for it. */
void tabu_move(Tabu *self);

/* Puts the vertex in the set, and takes its neighbours out. */
void tabu_force(Tabu *self, int32_t vertex);

/* Whether each vertex is in the present set. */
const bool *tabu_now(const Tabu *self);

/* The largest set so far: its size, and whether each vertex is in it. */
int32_t tabu_best_count(const Tabu *self);
const bool *tabu_best(const Tabu *self);
