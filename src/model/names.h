/* The pieces that have names. */
#pragma once

#include "model/piece.h"

/* Reads a name, in any letter case, or else a Betza string. */
bool piece_read(Context *ctx, const char *text, Piece *piece);
