/* Runs the placing methods until the question is settled or all have given up. */
#pragma once

#include "place/placing.h"

enum { RIVALS = 2 };

typedef struct {
  Placing *placing;

  int resume;
  Graph *graph;
  int32_t index;
  void *states[RIVALS];
  bool finished[RIVALS];
  int64_t turn_end, turn_length;
} Chain;

/* These give NULL if memory has run out. */
Chain *chain_for_problem(const void *owner, const Problem *problem);
/* The question whether `goal` pieces fit on the graph, or with 0 the question of the most. */
Chain *chain_for_graph(const void *owner, const Graph *graph, int64_t goal);

/* Resumable. Fails past the limit if no method can take the board. */
bool run_chain(Chain *self);

/* The same, for callers that need the maximum itself: fails past the limit if it stays unproved. */
bool find_most(Chain *self);
