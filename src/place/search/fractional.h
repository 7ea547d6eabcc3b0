/* The fractional group cover. Give each clique a weight of 0 or more, and let a vertex's cover be
 * the weight of its cliques. An arrangement has at most one piece in each clique, so its size is at
 * most the total weight plus every vertex's shortfall from a cover of 1.
 *
 * That holds for any weights. Good ones come from a diagonally preconditioned primal-dual iteration
 * (Pock and Chambolle, 2011), started where the last one ended. All is in fixed point, so the bound
 * is exact, and the same on every platform. */
#pragma once

#include "place/search/cliques.h"

enum { ONE = 1 << 20 };

typedef struct {
  int64_t bound;   /* the least found, in units of 1 / ONE */
  int32_t *share;  /* of a piece on each vertex: the primal solution */
  int32_t *excess; /* each vertex's cover less ONE, at the weights that gave `bound` */

  int resume;
  Cliques *cliques;
  Position *position;
  /* The living part, renumbered. */
  int32_t *local;
  Ints active, first, members;
  int32_t *first_of;
  Ints cliques_of, weight, dual_step;
  int32_t *own_share, *leap, *primal_step, *own_excess, *best_excess;
  int32_t index, round;
  int64_t total_weight, latest, earlier;
} Fractional;

/* NULL if memory has run out. */
Fractional *new_fractional(const void *owner, Position *position, Cliques *cliques);

/* Resumable: bounds what these living vertices can hold. Stops once the bound is below `goal`
 * pieces, or has stopped falling toward it, or after `rounds`. */
bool bound_fractionally(Fractional *self, Span living, int32_t goal, int32_t rounds);
