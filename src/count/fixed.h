/* By Burnside's lemma, the classes of arrangements number the mean of those that each symmetry
 * fixes. */
#pragma once

#include "count/counting.h"

/* Methods for a Component with a symmetry. */
extern const Routine FIXED_FEW, FIXED_LINES;

typedef struct Fixing Fixing;

/* Resumable: adds those for every symmetry but the identity to the tally, and sets the divisor.
 * `*state` is NULL before and after. */
bool add_fixed(Counting *counting, Fixing **state);
