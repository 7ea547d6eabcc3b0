/* Between the conflict graph and its arguments. */
#pragma once

#include "explain/argument.h"
#include "graph/adjacency.h"

/* Resumable: sets `*dense` to the graph as bit sets. It must have at most MOST_DENSE vertices. */
bool dense_of_graph(const void *owner, Dense **dense, const Graph *graph);

/* Appends the set's squares to a list, and ends them with 0, 0 if that is GROUPS. */
void output_set(Task *task, Ints *list, const Graph *graph, const Word *set);

void output_step(Task *task, Step step, Square square);

/* As NA_TASK_EXPLAIN gives it. */
void output_argument(Task *task, const Graph *graph, const Dense *dense, const Argument *argument);
