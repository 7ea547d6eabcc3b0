/* Between the conflict graph and its arguments. */
#pragma once

#include "explain/argument.h"
#include "graph/adjacency.h"

/* Resumable: sets `*dense` to the graph as bit sets. It must have at most MOST_DENSE vertices. */
bool dense_of_graph(const void *owner, Dense **dense, const Graph *graph);

/* Outputs the set's squares: as the last record's list, or as an NaGroup. */
void output_set(Task *task, const Graph *graph, const Word *set);
void output_group(Task *task, const Graph *graph, const Word *set);

void output_argument(Task *task, const Graph *graph, const Dense *dense, const Argument *argument);
