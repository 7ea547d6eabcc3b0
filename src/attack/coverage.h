/* Counts the empty squares that cast rays cover, without visiting the board.
 *
 * Each family adds the squares that no earlier one has. A short segment tests its own squares;
 * a long one solves for where the earlier segments cross it. That is quadratic in the segments at
 * worst, so two families of unit steps (rooks, pooks, bishops) take a sweep instead. */
#pragma once

#include "attack/cast.h"

typedef struct Coverage Coverage;

/* Resumable: sets `*attacked`. `*state` is NULL before and after. */
bool count_coverage(Cast *cast, Coverage **state, const Problem *problem, int64_t *attacked);
