/* Known maximum arrangements on empty rectangles, any square in constant time. */
#pragma once

#include "place/placing.h"

/* The most pieces on the shape's empty board, or -1 if no construction applies. */
int64_t constructed_count(const Shape *shape);
