/* The symmetries of a cover that its search can use: turns and flips, and shifts round joined
 * edges. Each is tested on the compiled rules. */
#pragma once

#include "graph/needs.h"

/* Resumable: sets the instance's `orbit_of`, unless the board is large or has no symmetry. */
bool label_orbits(Needs *needs, Board board);
