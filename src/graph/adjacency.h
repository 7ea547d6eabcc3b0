/* A graph's edges, stored as lists or as bits. Each function that has an `owner` is resumable, and
 * what it makes belongs to that. */
#pragma once

#include "base/bits.h"
#include "base/labels.h"
#include "graph/graph.h"

/* Every vertex's neighbours. Leaves `lists->first` NULL if there would be too many to hold. */
bool adjacency_lists(const void *owner, Lists *lists, const Graph *graph);

/* The same among `members`, renumbered by their place in it. `local` maps each member to its place;
 * it is NULL when the members are the whole graph. */
bool adjacency_lists_among(const void *owner, Lists *lists, const Graph *graph, Span members,
                           const int32_t *local);

/* The same again, as a row of bits for each. */
bool adjacency_bits(const void *owner, Word **rows, const Graph *graph, Span members,
                    const int32_t *local);

/* A vertex's neighbours: from `adjacent` if that has been filled, and else by walking. */
static inline Span neighbours_from(const Graph *graph, const Lists *adjacent, int32_t vertex) {
  if (!adjacent->items) return neighbours(graph, vertex);
  Span found = list_at(adjacent, vertex);
  context_of(graph)->work += found.length + 2;
  return found;
}
