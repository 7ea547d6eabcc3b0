/* Counts the empty squares that cast rays cover, without visiting the board.
 *
 * Each family adds the squares that no earlier one has. A short segment tests its own squares;
 * a long one solves for where the earlier segments cross it. That is quadratic in the segments at
 * worst, so two families of unit steps (rooks, pooks, bishops) take a sweep instead. */
#pragma once

#include "attack/crossings.h"

/* A place along the current segment that an earlier one covers. */
typedef struct {
  int32_t stamp, position;
} Crossed;

typedef struct {
  int64_t attacked;

  int resume;
  VECTOR(Family *) families;
  Crossings *crossings;
  Crossed *crossed; /* a hash set, emptied by a new stamp */
  int32_t crossed_bits, stamp;
  int32_t family, segment, other, index, earlier_segments;
  Sort *sort;
} Coverage;

bool count_coverage(Coverage *self, const Problem *problem, Cast *cast);
