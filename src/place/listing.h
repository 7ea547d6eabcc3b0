/* Lists arrangements in lexicographic order, one at a time.
 *
 * A depth-first search in that order, pruned by a clique partition. That is fastest where
 * arrangements are dense, and hopeless where they are not. So whenever it has gone on too long, the
 * placing chain is asked whether the shallowest doubtful choice can be completed at all. The search
 * gets work in proportion to what the last such question took, so neither can waste much. */
#pragma once

#include "graph/partition.h"
#include "place/chain.h"

typedef struct {
  Ints chosen; /* the vertices of the current arrangement */
  bool ended;  /* there is none */

  int resume;
  const Graph *graph;
  int64_t size; /* or NA_ADD_ANY */
  bool started, backtracking;
  Partition *partition;
  Partitioning *partitioning;
  int32_t *free_in, open_cliques;
  Word *free;
  int32_t *trail, trail_length; /* the squares struck, */
  int32_t *trail_at;            /* and how many there were before each choice */
  int32_t trusted;              /* this many choices are known to lead to an arrangement */
  Word *witness;                /* a known completion of the first few choices: */
  int32_t witnessed;            /* this many */
  int64_t patience, ask_at;
  Word *rest;
  Graph *part;
  Chain *chain;
} Listing;

/* `known`, if not NULL, holds an arrangement of that size. NULL if memory has run out. */
Listing *new_listing(const void *owner, const Graph *graph, int64_t size, const Placing *known);

/* Resumable: moves on to the next arrangement, or sets `ended`. */
bool next_arrangement(Listing *self);
