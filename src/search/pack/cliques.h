/* Cliques as rows for the fractional bound: a packing takes at most one variable of each. */
#pragma once

#include "search/subproblem.h"

/* Resumable: gives the subproblem lasting rows, which are maximal cliques that cover every edge.
 * Those of the parent's families come first. */
bool cover_with_cliques(Subproblem *subproblem);

/* Grows a clique from the vertex, by falling primal value, and keeps it if those add up to well
 * over ONE. Says whether it did. */
bool add_violated_clique(const Node *node, int32_t vertex);
