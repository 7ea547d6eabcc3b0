/* Branch and bound on bit sets, for graphs so small that the fractional bound would cost more than
 * it saves. The bound is a greedy partition into cliques, as in San Segundo's BBMC. */
#pragma once

#include "search/node.h"

/* Resumable: records the node's best solution, if that beats the bar, and closes it. The weights
 * must all be 1, and the living no more than MOST_FOR_BIT_SETS. */
bool solve_small_packing(Node *node);
