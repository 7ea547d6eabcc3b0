/* What techniques.c draws on for packing. */
#pragma once

#include "search/subproblem.h"

int32_t reduce_packing(const Reducer *reducer, Position *position, int32_t vertex);

/* Resumable: records the node's best solution, if that beats the bar, and closes it. The weights
 * must all be 1, and the living no more than MOST_FOR_BIT_SETS. */
bool solve_small_packing(Node *node);

/* Resumable: gives the subproblem lasting rows, which are maximal cliques that cover every edge.
 * Those of the parent's families come first. */
bool cover_with_cliques(Subproblem *subproblem);

/* Grows a clique from the vertex, by falling primal value, and keeps it if those add up to well
 * over ONE. Says whether it did. */
bool add_violated_clique(const Node *node, int32_t vertex);

/* Resumable: sets `is_taken` to the set that a dive finds. It starts from the workspace's primal
 * and dual values, and changes neither. The rows must stay as they are until it ends. */
bool dive(const Workspace *workspace, Random seed, bool *is_taken);
