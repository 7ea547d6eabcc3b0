/* Tells the first of each class of turned and mirrored copies. */
#pragma once

#include "graph/symmetries.h"
#include "model/lister.h"

/* Whether no image of the lister's arrangement comes before it. `labels` has a 0 for each cell, and
 * is left that way. */
bool is_first_of_class(const Symmetries *symmetries, const Lister *lister, uint8_t *labels);
