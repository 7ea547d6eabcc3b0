/* The lines of a cover whose piece rides two directions, as a rook, a bishop and a pook do. */
#pragma once

#include "attack/grid.h"
#include "search/instance.h"

/* Resumable: sets the instance's `line_of`, unless the piece is of another kind or there are too
 * many lines. `squares` has each vertex's. */
bool label_lines(const void *owner, Instance *instance, const Square *squares, const Grid *grid,
                 const Problem *problem);
