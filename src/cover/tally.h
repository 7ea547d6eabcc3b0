/* Counts the covers of one connected set system: by the frontier programme if it is narrow, and
 * otherwise by visiting them. */
#pragma once

#include "count/tally.h"
#include "search/cover/system.h"

/* A block from NEW. The caller sets the first three, and makes the tally. */
typedef struct {
  const SetSystem *system;
  bool is_fewest;    /* no cover is smaller than the tally's one size */
  bool sum_suffices; /* the tally may have all in ways[0] */
  Tally tally;
  const char *method;
  struct Tallying *state;
} CoverTally;

/* Resumable. */
bool tally_covers(CoverTally *self);
