/* Combines two independent sets as well as can be (Aggarwal, Orlin and Tai, 1997). The vertices
 * that are in just one of them form a bipartite graph, whose largest independent set comes from a
 * matching. So a set that is worse in all may still mend the best in places. */
#pragma once

#include "base/lists.h"
#include "base/memory.h"

typedef struct Crossover Crossover;

/* NULL if memory has run out. */
Crossover *new_crossover(const void *owner, const Lists *adjacent);

/* Makes `best` a largest independent set within the two, as like `other` as it can be. Returns the
 * gain. */
int32_t cross_over(Crossover *self, bool *best, const bool *other);
