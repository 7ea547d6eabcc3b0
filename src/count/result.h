/* What the tasks that count and list have in common. */
#pragma once

#include "count/tally.h"
#include "model/task.h"

/* Fails the job unless its options make a question. */
bool require_countable(const Task *task);

/* Whether NA_OPTION_ADD takes every number of pieces. */
static inline bool takes_any(int64_t add) { return add == NA_ADD_ANY || add == NA_ADD_EACH; }

/* Outputs the ways for `add`. `tally` may be NULL for none. */
void output_count(Task *task, int64_t add, const Tally *tally);
