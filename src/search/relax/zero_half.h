/* Cuts made by adding up some rows, halving, and rounding (Caprara and Fischetti, 1996). They
 * include the odd cycles. The sum must have an odd limit, and nearly even counts on the vertices
 * that are in doubt, so they are found by Gaussian elimination modulo 2 (Koster, Zymolka and
 * Kutschka, 2009). That is done on small windows of neighbouring rows, which keeps it quick and the
 * cuts short.
 *
 * Each cut follows from the pool alone, so it holds at every node. */
#pragma once

#include "search/position.h"
#include "search/relax/rows.h"

enum { WIDEST_WINDOW = 512 };

typedef struct {
  const Position *position;
  Span living;
  const int32_t *primal;
  int32_t window; /* rows, and vertices: a multiple of 64 */
  int32_t pass;   /* each gives other windows */
} Separation;

/* Resumable: adds cuts that the primal values violate. */
bool add_zero_half_cuts(Rows *rows, Separation separation);
