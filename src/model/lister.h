/* A source of arrangements in lexicographic order, whatever the goal. */
#pragma once

#include "base/lists.h"
#include "model/board.h"

/* A block, which starts the state of whatever fills it in. */
typedef struct Lister {
  /* Resumable: moves on to the next arrangement, if there is one. */
  bool (*next)(struct Lister *self);
  /* Makes `next` pass over all that begin with so many of the present one's pieces, 1 or more. */
  void (*leave)(struct Lister *self, int32_t pieces);
  Span chosen;           /* its vertices; `at` is NULL once there are no more */
  const Square *squares; /* of each vertex */
} Lister;
