/* Betza notation: terms of modifiers, an atom and a range. docs/pieces.md gives the dialect. */
#pragma once

#include "model/piece.h"

/* Fails as invalid if the text is not Betza at all, else as unsupported or past a limit. */
bool betza_read(Context *ctx, const char *text, Piece *piece);
