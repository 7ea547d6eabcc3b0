/* The regions of a draft. They start as single squares on one background, which is solved at a
 * glance, and their borders then wander, toward even sizes and smooth edges. */
#pragma once

#include "puzzle/draft.h"

/* False if the background is cut in two, or leaves its piece a choice. */
bool lay_background(Draft *draft);

/* Perhaps moves a random square to a region beside it, and says whether it did. */
bool shift_border(Draft *draft);
