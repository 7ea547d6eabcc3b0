/* The outputs that repeat a task's records as flat lists. Their layouts are released, and
 * docs/reference/c.md gives them. */
#pragma once

#include "model/task.h"

/* A block from NEW. */
typedef struct {
  Ints squares, numbers, groups, rays;
  Chars text;
} Flat;

/* Fills them afresh, and for a hint sets the task's `method`. It is not charged. */
void flatten(Flat *flat, Task *task);
