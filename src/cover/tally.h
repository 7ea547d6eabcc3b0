/* Counts the covers of a set system: by the frontier programme if it is narrow, and
 * otherwise by visiting them. */
#pragma once

#include "count/tally.h"
#include "search/cover/system.h"

/* A block from NEW. The caller sets the first four, and makes the tally. */
typedef struct {
  const SetSystem *system;
  bool is_fewest;       /* no cover is smaller than the tally's one size */
  bool sum_suffices;    /* the tally may have all in ways[0] */
  const int32_t *image; /* if not NULL, only the covers that this map of the sets fixes */
  Tally tally;
  const char *method;
} CoverTally;

/* Resumable. */
bool tally_covers(CoverTally *count);
