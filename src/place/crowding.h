/* A quick proof that a mixed set cannot fit. */
#pragma once

#include "graph/kinds.h"

/* Resumable: sets `is_crowded` if, for some kind, the pieces that have all its moves are more than
 * fit of that kind alone. It gives up on a kind whose bound is slow to come. */
bool find_crowding(const Kinds *kinds, bool *is_crowded);
