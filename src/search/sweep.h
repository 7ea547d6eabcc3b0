/* Solves an instance by the frontier programme, a turn at a time, in the narrowest order that has
 * been found so far. */
#pragma once

#include "search/instance.h"

typedef struct Sweep Sweep;

/* `start` is as for narrowing.h, and `widest` as for instance_plan.h. NULL if memory has run out.
 */
Sweep *new_sweep(const void *owner, const Instance *instance, const int32_t *start, int32_t widest);

/* Resumable: goes on for about so much work. `most` and `dual` are as for instance_plan.h. */
bool sweep_awhile(Sweep *self, int64_t work, int64_t most, const int32_t *dual);

/* NULL until it has ended. Then the best solution within `most`, if there is one. */
const Solution *outcome_of_sweep(const Sweep *self);
