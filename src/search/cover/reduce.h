/* Reductions for covering, whose variables are called sets. Two keep every cover: take a need's
 * only set, and strike a need that is met whenever another is. Two more keep some lightest cover:
 * strike a set that meets no need, and one that another could replace. */
#pragma once

#include "search/reduce.h"

int32_t reduce_covering(const Reducer *reducer, Position *position, int32_t vertex);
