/* Counts the empty squares that cast rays cover, without visiting the board.
 *
 * Each family adds the squares that no earlier one has. A short segment tests its own squares;
 * a long one solves for where the earlier segments cross it. That is quadratic in the segments at
 * worst, so two families of unit steps (rooks, pooks, bishops) take a sweep instead. */
#pragma once

#include "attack/cast.h"

/* Resumable: sets `*attacked`. */
bool count_coverage(Cast *cast, const Problem *problem, int64_t *attacked);
