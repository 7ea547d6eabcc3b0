/* An instance as a plan for the frontier programme, with a stage for each variable. A state has a
 * bit for each later variable that an earlier one could bar, and one for each need that has begun
 * and not ended, which is set once it is met. */
#pragma once

#include "search/frontier.h"
#include "search/instance.h"

/* For solutions that weigh at most `most`, taking the variables in this order. It has no stages if
 * a state would need more than `widest` bits. `dual` has any values for the needs, as in
 * relax/fractional.h, or is NULL; the better they are, the more they prune. */
FrontierPlan plan_instance(const void *owner, const Instance *instance, const int32_t *order,
                           int32_t widest, int64_t most, const int32_t *dual);
