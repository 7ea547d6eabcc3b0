/* The heaviest independent set of a graph with two colours, by a minimum cut. Each left vertex has
 * its weight to send, each right one can take in its weight, and an edge carries any amount. What
 * is not in the set is a lightest cover of the edges, and weighs as much as the most that can flow.
 *
 * The flow is found by push-relabel (Goldberg and Tarjan, 1988), with global relabelling. */
#pragma once

#include "base/lists.h"
#include "base/resume.h"

/* Resumable: sets `is_taken`, which is a block. The weights must be positive. */
bool find_heaviest_side(bool *is_taken, const Lists *adjacent, const bool *is_right,
                        const int32_t *weight);
