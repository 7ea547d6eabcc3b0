/* The pool of inequalities for the fractional bound. A row is a list of variables, of which a
 * packing takes at most its limit, and a cover at least. One that is listed twice counts twice. */
#pragma once

#include "search/instance.h"

/* A block from new_rows, which owns its lists. */
typedef struct {
  Sense sense;
  Ints first, members; /* as in Lists */
  Ints limit;
  Ints dual;          /* each one's last dual value, to start from next time */
  int32_t quota_dual; /* the same for the row of a quota, which is not in the pool */
  int32_t lasting;    /* the first rows state the problem. The rest are cuts, and may be dropped */
  uint32_t *fingerprints; /* a lossy hash set, against adding a row twice */
  int32_t fingerprint_bits;
} Rows;

/* With a lasting row for each need, if there are any. NULL if memory has run out. */
Rows *new_rows(const void *owner, const Instance *instance);

static inline Span row_at(const Rows *self, int32_t i) {
  return (Span){self->members.at + self->first.at[i], self->first.at[i + 1] - self->first.at[i]};
}

/* The members that have been pushed since the last row was closed. */
Span open_row(const Rows *self);

/* Makes those a row with this limit if it is wanted and new, and otherwise forgets them. Says
 * whether it was kept. */
bool offer_row(Rows *self, int32_t limit, bool is_wanted);

/* Drops the cuts whose dual values are 0. */
void drop_idle_cuts(Rows *self);
