/* Chooses a step as a person would: "row 5 needs a queen, and has three free squares: try each".
 *
 * Its groups are the lines of one family. They are too many, so the shortest are left out, and the
 * squares of those are its cases. Which to leave out is settled by looking ahead. */
#pragma once

#include "graph/graph.h"
#include "search/dense.h"

/* The most steps that a reader would rather follow than look at odd shapes. */
enum { LONGEST_BY_LINES = 35 };

typedef struct Lines Lines;

/* NULL if memory has run out. */
Lines *new_lines(const void *owner, const Dense *dense, const Graph *graph);

/* Starts an argument that `open` holds `most` at most. Sets `cases`, which are to be tried in
 * order, and returns the family whose lines hold the rest. Returns -1 if the argument would have
 * far more steps than `longest`. */
int32_t choose_lines(Lines *self, const Word *open, int32_t most, int32_t longest, Word *cases);
