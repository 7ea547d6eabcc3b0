/* Known maximum arrangements on empty rectangles, any square in constant time. */
#pragma once

#include "place/placing.h"

typedef struct Construction Construction;

/* NULL if none applies. */
const Construction *construction_for(const Shape *shape);

int64_t constructed_count(const Construction *construction, Board board);
