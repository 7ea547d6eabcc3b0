/* Moves in one direction can land on the same squares, as R and DD do. Inclusion and exclusion
 * turns them into signed moves whose landings add up to exactly 1 on each square reached. */
#pragma once

#include "base/memory.h"
#include "model/piece.h"

typedef struct {
  Move move;
  int32_t sign;
} SignedMove;

typedef VECTOR(SignedMove) SignedMoves;

/* Refills `terms`. Each move's range must already be cut to the board. */
bool without_overlaps(const void *owner, const Piece *piece, SignedMoves *terms);
