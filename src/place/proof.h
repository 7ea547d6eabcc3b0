/* Lists the groups of a proof. */
#pragma once

#include "place/placing.h"

/* Resumable: appends them to GROUPS, if there are any. */
bool output_groups(Task *task, const Placing *placing);
