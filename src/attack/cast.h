/* What casting the given pieces' rays on a flat board leaves for coverage.h to count. */
#pragma once

#include "model/problem.h"

/* `move.range` squares, the first at `start`, along an onward step. */
typedef struct {
  Square start;
  Move move;
} Run;

typedef VECTOR(Run) Runs;

/* They may overlap, and runs may also cover holes, walls and pieces. */
typedef struct {
  Runs runs;
  Entries landings;
} Cast;
