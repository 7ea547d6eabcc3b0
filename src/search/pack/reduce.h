/* Reductions for packing: take a vertex with no neighbour, and strike one that is unconfined (Xiao
 * and Nagamochi, 2013), which includes every dominating vertex. The second needs equal weights. */
#pragma once

#include "search/reduce.h"

int32_t reduce_packing(const Reducer *reducer, Position *position, int32_t vertex);
