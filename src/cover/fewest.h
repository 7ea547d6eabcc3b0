/* The fewest pieces that cover a board. The answer stands in a Placing, with its bound from below.
 */
#pragma once

#include "graph/needs.h"
#include "place/placing.h"

/* A block from new_fewest. */
typedef struct {
  Placing *placing;
  Needs *needs;     /* NULL until they are wanted */
  Ints best;        /* the sets of the best cover, if it came from them */
  bool has_tried;   /* every part has had a first visit */
  bool is_possible; /* once the search has ended */
} Fewest;

/* NULL if memory has run out. */
Fewest *new_fewest(const void *owner, const Problem *problem);

/* Resumable: builds `needs` if that has not been done. */
bool want_needs(Fewest *self);

/* Resumable: searches until the best is proved, or it is proved that there is none. */
bool search_fewest(Fewest *self);

/* Fails as impossible unless that found a cover. */
bool require_possible(const Fewest *self);

/* Resumable: a construction or else that search. Fails as impossible if there is no cover. */
bool find_fewest(Fewest *self);

/* Answers at once, for an empty board of some pieces. */
void construct_cover(Placing *placing);
