/* A search on bit sets for covers by a few large sets, where the fractional bound is weak and dear.
 * It branches on the need with the fewest sets, and strikes each once it has been tried. It drops a
 * set whose gain, with the best of the others, falls short of what is still bare. */
#pragma once

#include "search/node.h"

enum { MOST_SMALL_SETS = 24 /* in a cover */, MOST_SMALL_VERTICES = 4096 };

/* Resumable: records the first solution that beats the bar, or closes the node if there is none. If
 * the aim is EVERY, it counts the leaves and closes the node. The weights must all be 1. */
bool solve_small_covering(Node *node);
