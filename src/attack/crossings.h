/* Counts the squares where two families of unit steps cross, in n log n: a line sweeps along the
 * second family's lines, with the first family's open segments in a Fenwick tree. */
#pragma once

#include "attack/segments.h"

/* Resumable: takes the crossings away from `*count`. */
bool subtract_crossings(const void *owner, const Segments *first, const Segments *second,
                        int64_t *count);
