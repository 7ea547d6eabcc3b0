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
