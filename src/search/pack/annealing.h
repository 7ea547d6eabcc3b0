/* Local search for heavy independent sets, by simulated annealing. A move forces a vertex in, takes
 * out those in its way, and fills what room that leaves. It is undone if it loses more than the
 * heat allows. The heat falls to nothing, and then starts again, each time more slowly. */
#pragma once

#include "search/instance.h"

typedef struct Annealing Annealing;

/* For a packing with weights. NULL if memory has run out. */
Annealing *new_annealing(const void *owner, const Instance *instance);

/* Makes one move and charges for it. Gives the best value so far, or -UNBOUNDED while it has not
 * met the quota. */
int64_t anneal(Annealing *self);

/* The solution with that value, valid until the next call. */
Solution best_annealed(Annealing *self);
