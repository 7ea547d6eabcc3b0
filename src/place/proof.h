/* Lists the groups of a proof. */
#pragma once

#include "place/placing.h"

typedef struct GroupOutput GroupOutput;

/* Resumable: appends them to GROUPS, if there are any. `*state` is NULL before and after. */
bool output_groups(Task *task, GroupOutput **state, const Placing *placing);
