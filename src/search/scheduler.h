/* The whole search. It reduces an instance, splits what is left into components, and visits the
 * unsolved ones in rounds of growing length. Its solution and its bound are sums over them. */
#pragma once

#include "search/subproblem.h"

typedef struct Scheduler Scheduler;

/* Adds to `nodes` as it goes. NULL if memory has run out. */
Scheduler *new_scheduler(const void *owner, const Instance *instance, const Techniques *techniques,
                         Structure structure, int64_t *nodes);

/* Resumable: reduces and splits the first time, and later makes one visit. Only a value above `bar`
 * is of interest, and `goal` is enough. */
bool advance_search(Scheduler *self, int64_t bar, int64_t goal);

/* Resumable: advances until a solution reaches `goal`, none can, or about so much work is done. */
bool search_toward(Scheduler *scheduler, int64_t goal, int64_t work);

/* After a first advance. The search has ended when the value meets the bound. */
Standing standing_of(const Scheduler *self);

/* Whether each variable is in the solution with that value. */
const bool *best_solution(const Scheduler *self);

/* How many times it has been round the components. */
int32_t rounds_made(const Scheduler *self);
