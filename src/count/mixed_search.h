/* Visits the arrangements of a mixed set, with a bit set of free cells for each kind. The strongest
 * kind goes first, the copies of one kind in order, and the last piece is counted rather than
 * placed. */
#pragma once

#include "base/bits.h"
#include "count/counting.h"
#include "graph/symmetries.h"

/* What is still to be placed, and where. */
typedef struct {
  Word *free; /* a set for each kind */
  int32_t copies[MOST_KINDS];
} Supply;

typedef struct {
  Symmetry symmetry; /* only the arrangements that this fixes */
  Share share;
  bool stops_at_first;
  double *fraction; /* is kept up to date, unless it is NULL */
} MixedAim;

typedef struct MixedSearch MixedSearch;

/* NULL if memory has run out, or the board is past the limit. */
MixedSearch *new_mixed_search(const void *owner, const Kinds *kinds);

/* Resumable: must come first. */
bool prepare_mixed_search(MixedSearch *self);

/* The whole set on the whole board. `free` is NULL if memory has run out. */
Supply new_supply(const void *owner, const MixedSearch *self);

/* Sets `to`, which may be `from`, to what is left once a piece stands on the cell. */
void place_kind(const MixedSearch *self, const Supply *from, int32_t kind, int32_t cell,
                Supply *to);

/* Resumable: adds the supply's arrangements to `ways`. */
bool search_mixed(MixedSearch *self, const Supply *supply, MixedAim aim, uint64_t *ways);
