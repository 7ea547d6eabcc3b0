/* How many of the given pieces attack each square, by walking their rays over the grid. */
#pragma once

#include "attack/grid.h"

/* A block from NEW. */
typedef struct {
  Grid *grid;
  int32_t *count; /* for each cell; -1 on holes and walls */
} Attackers;

/* Resumable. */
bool count_attackers(Attackers *attackers, const Problem *problem);

/* Whether the problem's goal still wants this cell covered. */
static inline bool is_bare(const Attackers *attackers, const Problem *problem, int32_t cell) {
  return !attackers->count[cell] &&
         (attackers->grid->content[cell] == EMPTY || problem->goal == NA_GOAL_COVER_TOTAL);
}
