/* Witnesses: needs of which no set meets two. They are an independent set in the graph that joins
 * the needs of each set, so the search for the most pieces finds them. */
#pragma once

#include "graph/needs.h"

/* Resumable: adds `count` witnesses to the list, as squares, or nothing if a short search finds too
 * few. */
bool find_witnesses(const void *owner, const Needs *needs, int32_t count, Entries *found);
