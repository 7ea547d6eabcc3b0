/* Finds large independent sets by the fractional bound. A dive takes a batch of the vertices with
 * the highest primal values, reduces, solves the programme a little further, and so on until none
 * is left. It finds the long chains of exchanges that local search does not. */
#pragma once

#include "base/numbers.h"
#include "search/node.h"

typedef struct Dive Dive;

/* It starts from the workspace's primal and dual values, and changes neither. The rows must stay as
 * they are until the dive ends. NULL if memory has run out. */
Dive *new_dive(const void *owner, const Workspace *workspace, Random seed);

/* Resumable. */
bool dive(Dive *self);

/* Whether each vertex is in the set that it has found. */
const bool *dived_set(const Dive *self);
