/* A cover's rules compiled: a set for each square that can take a piece, and a need for each that
 * is still bare.
 *
 * An added piece may stand in another's ray, but it then carries that ray on, so what each square
 * covers does not depend on the others. A given piece's ray that it would not carry on is refused.
 */
#pragma once

#include "attack/grid.h"
#include "search/instance.h"

enum { MOST_ATTACKS_HELD = 12000000 };

/* A block from NEW. */
typedef struct {
  /* Set by the caller: the sets go in lexicographic order, and not along the longer side. */
  bool is_in_order;
  Instance instance;
  int32_t *set_on, *need_on; /* for each cell, or -1 */
  Square *squares;           /* of each set, and then each need */
  Square uncoverable;        /* a need that has no set, or 0 */
} Needs;

/* Resumable. */
bool needs_of_problem(Needs *needs, const Problem *problem);

/* Resumable: that refusal alone. */
bool require_carried_on(const Grid *grid, const Problem *problem);
