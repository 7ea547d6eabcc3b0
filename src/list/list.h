/* What arrangements.c draws on, besides the listers of place/listing.h. */
#pragma once

#include "graph/symmetries.h"
#include "model/lister.h"

/* Whether no image of the lister's arrangement comes before it. `labels` has a 0 for each cell, and
 * is left that way. */
bool is_first_of_class(const Symmetries *symmetries, const Lister *lister, uint8_t *labels);

/* Passes over the arrangements before NA_OPTION_OFFSET. */
typedef struct Skipper Skipper;

/* NULL if memory has run out. */
Skipper *new_skipper(const void *owner, Task *task, const Kinds *kinds, Lister *lister);

/* Whether the lister's arrangement is still before the offset. */
bool is_skipping(const Skipper *self);

/* Resumable: passes over that arrangement, and perhaps many after it. */
bool skip_some(Skipper *self);

/* A vertex is a cell times the number of kinds, plus a kind. NULL if the job has failed. */
Lister *new_mixed_lister(const void *owner, const Kinds *kinds);
