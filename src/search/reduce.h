/* Reductions that keep some largest independent set: take a vertex with no neighbour, and strike
 * one that is unconfined (Xiao and Nagamochi, 2013), which includes every dominating vertex. */
#pragma once

#include "search/position.h"

typedef struct Reduction Reduction;

/* NULL if memory has run out. */
Reduction *new_reduction(const void *owner);

/* Resumable: reduces among these vertices until nothing changes. Only neighbours of degree at most
 * `largest_degree` serve as the reason to strike. */
bool reduce(Reduction *self, Position *position, Span vertices, int32_t largest_degree);
