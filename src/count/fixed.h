/* By Burnside's lemma, the classes of arrangements number the mean of those that each symmetry
 * fixes. */
#pragma once

#include "count/counting.h"

/* Methods for a Component with a symmetry. */
ComponentMethod count_few_fixed, count_matchings;

/* Resumable: adds those for every symmetry but the identity to the tally, and sets the divisor. */
bool add_fixed(Counting *counting);
