/* Lists and partitions of small whole numbers, such as vertices. */
#pragma once

#include "base/context.h"

/* Packed: list i is items[first[i]] up to items[first[i + 1]]. */
typedef struct {
  int32_t count;
  int32_t *first, *items;
} Lists;

typedef struct {
  const int32_t *at;
  int32_t length;
} Span;

static inline Span list_at(const Lists *lists, int32_t i) {
  ASSERT(i >= 0 && i < lists->count);
  return (Span){lists->items + lists->first[i], lists->first[i + 1] - lists->first[i]};
}

#define FOR_EACH(item, span_expression)                                                            \
  for (Span item##_span = (span_expression); item##_span.at; item##_span.at = NULL)                \
    for (int32_t item##_i = 0, item;                                                               \
         item##_i < item##_span.length && ((item) = item##_span.at[item##_i], true); item##_i++)

/* A graph's vertices, dealt into cliques: sets that hold at most one vertex of an independent set.
 * The cliques are numbered in order of first appearance. */
typedef struct {
  int32_t count;
  int32_t *of; /* each vertex's clique */
} Partition;

/* A union-find forest in which every parent comes before its child. */
static inline int32_t root_of(int32_t *parent, int32_t vertex) {
  while (parent[vertex] != vertex) {
    parent[vertex] = parent[parent[vertex]];
    vertex = parent[vertex];
  }
  return vertex;
}

static inline void join_trees(int32_t *parent, int32_t a, int32_t b) {
  a = root_of(parent, a);
  b = root_of(parent, b);
  parent[MAX(a, b)] = MIN(a, b);
}
