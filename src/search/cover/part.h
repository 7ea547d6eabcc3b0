/* One part that the reductions left, with searches of its own. Local search finds covers, and
 * branch and bound and the frontier programme take turns to prove the best. */
#pragma once

#include "search/cover/system.h"

typedef struct PartSearch PartSearch;

/* Every need must have a set. NULL if memory has run out. */
PartSearch *new_part_search(const void *owner, const SetSystem *system, int64_t *nodes);

/* Resumable: works for about this long, or until the part is solved. The first visit is short. */
bool visit_part(PartSearch *self, int64_t work);

/* The smallest cover so far; `at` is NULL while there is none. */
Span best_in_part(const PartSearch *self);

/* No cover is smaller than this. It is above the number of sets if there is none at all. */
int32_t bound_of_part(const PartSearch *self);
