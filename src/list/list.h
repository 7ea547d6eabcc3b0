/* What arrangements.c draws on, besides the listers of place/listing.h. */
#pragma once

#include "graph/symmetries.h"
#include "model/lister.h"

/* Whether no image of the lister's arrangement comes before it. `labels` has a 0 for each cell, and
 * is left that way. */
bool is_first_of_class(const Symmetries *symmetries, const Lister *lister, uint8_t *labels);

/* A vertex is a cell times the number of kinds, plus a kind. NULL if the job has failed. */
Lister *new_mixed_lister(const void *owner, const Kinds *kinds);
