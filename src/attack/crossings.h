/* Counts the squares where two families of unit steps cross, in n log n: a line sweeps along the
 * second family's lines, with the first family's open segments in a Fenwick tree. */
#pragma once

#include "attack/family.h"

typedef struct {
  int64_t count;

  int resume;
  Entries lines, events;
  int32_t *tree;
  int32_t index;
  Sort *sort;
} Crossings;

bool count_crossings(Crossings *self, const Family *first, const Family *second);
