/* Outputs the proof of a settled Placing: groups for a packing, and witnesses for a cover. */
#pragma once

#include "place/answer.h"

/* Resumable: outputs a packing's groups, if it has any. */
bool output_groups(Task *task, const Placing *placing);

/* Resumable. */
bool output_proof(const Answer *answer);
