/* What stands on each cell of a board small enough to visit, and rays walked over that. This is how
 * attacks are found where edges are joined, since a ray may then cross itself and any other. */
#pragma once

#include "model/problem.h"

enum { EMPTY = 0, PIECE = 1 };

typedef struct {
  Board board;
  int8_t *content; /* EMPTY, PIECE, NA_HOLE or NA_WALL */
  Ints reached;    /* scratch for `cells_reached`, */
  bool *is_listed; /* and all false */
} Grid;

/* Resumable: fills a new Grid. */
bool lay_grid(Grid *grid, const Problem *problem);

/* The cells but holes that the piece attacks from a square or, backward, from which it would attack
 * that. Each is listed once, until the next call. Charges for the walk. */
Span cells_reached(Grid *grid, const Piece *piece, Square from, bool backward);

/* Goes on to the next cell that the ray reaches, which may be a hole. It stops before a wall and
 * after a piece. */
static inline bool ray_reaches(Ray *ray, const Grid *grid) {
  if (!ray_advances(ray) || grid->content[ray->cell] == NA_WALL) return false;
  if (grid->content[ray->cell] == PIECE) ray->steps_left = 0;
  return true;
}
