/* What stands on each cell of a board small enough to visit, and rays walked over that. This is how
 * attacks are found where edges are joined, since a ray may then cross itself and any other. */
#pragma once

#include "model/problem.h"

enum { EMPTY = 0, PIECE = 1 };

typedef struct {
  int8_t *content; /* EMPTY, PIECE, NA_HOLE or NA_WALL */
} Grid;

/* Resumable: fills a new Grid. */
bool lay_grid(Grid *grid, const Problem *problem);

/* Goes on to the next cell that the ray reaches, which may be a hole. It stops before a wall and
 * after a piece. */
static inline bool ray_reaches(Ray *ray, const Grid *grid) {
  if (!ray_advances(ray) || grid->content[ray->cell] == NA_WALL) return false;
  if (grid->content[ray->cell] == PIECE) ray->steps_left = 0;
  return true;
}
