/* Known maximum arrangements on empty rectangles, any square in constant time. */
#pragma once

#include "place/placing.h"

typedef struct {
  bool (*applies)(const Shape *);
  int64_t (*count)(Board);
  Layout *layout;
  void (*prove)(Placing *, Board);
  bool is_first;
} Construction;

/* NULL if none applies. */
const Construction *construction_for(const Shape *shape);
