/* The local search for weighted packing and for scoring: simulated annealing. A move forces a
 * variable in, takes out those in its way, and fills what room that leaves. It is undone if it
 * loses more than the heat allows. The heat falls to nothing, and then starts again, each time more
 * slowly.
 */
#pragma once

#include "search/subproblem.h"

/* The three for a table of Techniques. */
void *new_annealing(Subproblem *subproblem);
int64_t anneal(Subproblem *subproblem);
void collect_annealed(Subproblem *subproblem);
