/* What is left of a cover at a node, as bit sets. Its sets and needs are each numbered from 0. */
#pragma once

#include "base/bits.h"
#include "search/node.h"

typedef struct {
  int32_t sets, needs, set_words, need_words;
  int32_t most;                        /* sets that may be taken */
  const int32_t *origin;               /* the node's vertex for each set, and then each need */
  Word *covers, *coverers, *conflicts; /* a row for each set, need and set */
  LeafCounts
      leaves; /* from the weight that the node has taken; `at` is NULL to stop at the first */
} BitCover;

/* The weights must all be 1. Its rows are NULL if memory has run out. */
BitCover bit_cover_of(const void *owner, const Node *node);
