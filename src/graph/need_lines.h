/* The lines of a cover whose piece rides two directions, as a rook, a bishop and a pook do. */
#pragma once

#include "graph/needs.h"

/* Resumable: sets the instance's `line_of`, unless the piece is of another kind or there are too
 * many lines. */
bool label_lines(Needs *needs, const Grid *grid, const Problem *problem);
