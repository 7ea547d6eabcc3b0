/* Outputs the proof of a settled Placing: groups for a packing, and witnesses for a cover. */
#pragma once

#include "place/placing.h"

/* Resumable: outputs a packing's groups, if it has any. */
bool output_groups(Task *task, const Placing *placing);

/* Resumable. */
bool output_proof(Task *task, Placing *placing);

/* Resumable: adds `count` witnesses to the list, as squares, or nothing if a short search finds too
 * few. */
bool find_witnesses(const void *owner, const Needs *needs, int32_t count, Entries *found);
