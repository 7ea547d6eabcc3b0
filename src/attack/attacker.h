/* Who attacks, in NA_TASK_ATTACKS: from which square, and as which pieces. */
#pragma once

#include "model/task.h"

static inline Square attacker_square(const Task *task) {
  return square_at(option(task, NA_OPTION_AT_ROW), option(task, NA_OPTION_AT_COL));
}

static inline int32_t attacker_count(const Task *task) { return MAX(1, task->list_length); }

/* The index-th piece of the list or, with no list, the one on the square or else the problem's.
 * Fails and gives NULL if there is none, or if it cannot stand there. */
const Piece *attacker_piece(const Task *task, int32_t index);

/* Outputs a move whose range is the steps that it took. */
void output_ray(Task *task, Move ray, int32_t attacked);
