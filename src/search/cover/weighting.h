/* Local search for small covers, after Gao, Yao, Weise and Li's row weighting (2015). It holds one
 * set fewer than its best. A move drops the set that is missed least, adds the best one for a bare
 * need, and makes whatever is still bare weigh more. */
#pragma once

#include "search/instance.h"

typedef struct Weighting Weighting;

/* Every need must have a set. NULL if memory has run out. */
Weighting *new_weighting(const void *owner, const Instance *instance);

/* Makes one move and charges for it. Until the first cover, moves only add. */
void weighting_move(Weighting *self);

/* The smallest cover so far; `at` is NULL while there is none. */
Span best_weighted(const Weighting *self);
