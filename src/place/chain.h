/* Runs the placing methods until the question is settled or all have given up. */
#pragma once

#include "place/placing.h"

typedef struct Chain Chain;

/* These give NULL if memory has run out. `graph` is the problem's, if the caller has built it. */
Chain *chain_for_problem(const void *owner, const Problem *problem, const Graph *graph);
/* The question whether `goal` pieces fit on the graph, or with 0 the question of the most. */
Chain *chain_for_graph(const void *owner, const Graph *graph, int64_t goal);

/* How the question stands. */
Placing *placing_of(const Chain *self);

/* Resumable: only the formulas, which take no time. */
bool run_formulas(Chain *self);

/* Resumable. Fails past the limit if no method can take the board. It ends unanswered only if there
 * is no cover. */
bool run_chain(Chain *self);

/* After that: fails as impossible if it is unanswered. */
bool require_answer(const Placing *placing);

/* Both of those, for callers that need the optimum itself: fails past the limit if it stays
 * unproved. */
bool find_optimum(Chain *self);
