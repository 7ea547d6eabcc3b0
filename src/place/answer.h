/* How the place task hands over a Placing. */
#pragma once

#include "model/lister.h"
#include "place/placing.h"

/* A block from NEW. */
typedef struct {
  Task *task;
  Placing *placing;
  int64_t reported_at, reported; /* the work done at the last report, and how many it listed */
  int64_t listed;
} Answer;

/* Whether NA_OPTION_SETTLE cuts a stage short, as it may once there is something to settle for. */
bool should_settle(const Answer *self);

/* Updates the figures. Hands over the best so far if that is due, and then gives true: the caller
 * must pause. */
bool reports(Answer *self);

/* Resumable: takes the lister's first arrangement, which is as good as the best, unless it settles.
 */
bool adopt_first(Answer *self, Lister *lister);

/* Resumable: sorts the best, and outputs the figures and the slice that was asked for. */
bool output_answer(Answer *self);
