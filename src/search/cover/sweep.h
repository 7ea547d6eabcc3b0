/* A cover as a course for the frontier programme, which takes the sets in their order. A state has
 * a bit for each need that has begun and not ended, set once it is met, and one for each later set
 * that an earlier one could bar. */
#pragma once

#include "search/cover/system.h"
#include "search/frontier.h"

/* For covers of at most `most` sets. Its `stops` are NULL if one word is not enough. `dual` has
 * any values for the needs, as in fractional.h, or is NULL; the better they are, the more they
 * prune. */
Course course_of_cover(const void *owner, const SetSystem *system, int32_t most,
                       const int32_t *dual);
