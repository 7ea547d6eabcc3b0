/* Lists arrangements in lexicographic order, one at a time.
 *
 * A depth-first search in that order, pruned by a clique partition. That is fastest where
 * arrangements are dense, and hopeless where they are not. So whenever it has gone on too long, the
 * placing chain is asked whether the shallowest doubtful choice can be completed at all. The search
 * gets work in proportion to what the last such question took, so neither can waste much. */
#pragma once

#include "model/lister.h"
#include "place/placing.h"

/* `known`, if not NULL, holds an arrangement of that size. NULL if memory has run out. */
Lister *new_listing(const void *owner, const Graph *graph, int64_t size, const Placing *known);
