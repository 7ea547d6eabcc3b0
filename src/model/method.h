/* What a problem may have beyond a piece and an empty, flat board, and methods that say which of
 * those they take into account. A method is skipped for any other, so a new rule gets no answer
 * from an old shortcut until someone has checked that the shortcut holds for it. */
#pragma once

#include "base/resume.h"

typedef uint32_t Features;

enum {
  GIVEN = 1 << 0,
  HOLES = 1 << 1,
  WALLS = 1 << 2,
  REGIONS = 1 << 3,
  JOINED_EDGES = 1 << 4,
  COVER = 1 << 5, /* the goal is one of the covers */
  /* These two are not of the problem, but of what a counting method is asked. */
  SYMMETRY = 1 << 6,    /* only the arrangements that a symmetry fixes */
  NO_VERTICES = 1 << 7, /* a mixed set has no graph, and a full board an empty one */
};

enum {
  MARKS = GIVEN | HOLES | WALLS,
  /* The rules that graph/graph.c compiles, for a method that looks only at the graph's vertices,
   * neighbours and families. */
  ANY_GRAPH = MARKS | REGIONS | JOINED_EDGES,
  /* The rules that leave attacks to be found by walking each Ray over attack/grid.h. */
  ANY_GRID = MARKS | REGIONS | JOINED_EDGES | COVER,
  /* The rules that graph/needs.c compiles. */
  ANY_NEEDS = MARKS | JOINED_EDGES | COVER,
};

/* A resumable function of this type, with the features that it takes into account. */
#define METHOD(Function)                                                                           \
  struct {                                                                                         \
    Function *run;                                                                                 \
    Features supports;                                                                             \
  }

#define SUPPORTS(method, features) (!((features) & ~(method).supports))

/* Resumable: ends at once if the method does not support the features. */
#define RUN_METHOD(method, features, subject) (!SUPPORTS(method, features) || (method).run(subject))
