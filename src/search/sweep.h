/* A largest independent set as a course for the frontier programme. A state has a bit for each
 * later vertex that an earlier one could bar. */
#pragma once

#include "search/frontier.h"

/* Takes the vertices in this order. Its `stops` are NULL if a state would need more than `widest`
 * bits. */
Course course_of_graph(const void *owner, const Lists *adjacent, const int32_t *order,
                       int32_t widest);
