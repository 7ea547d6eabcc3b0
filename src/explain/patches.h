/* Gathers a step's bare vertices into patches, so that knots far apart add their cases instead of
 * multiplying them. A bare vertex takes in groups and earlier patches until the whole holds no more
 * than they did, and then lets go of those that it can do without. */
#pragma once

#include "search/dense.h"

/* A block from new_patches. The caller adds the groups as units that hold one. */
typedef struct {
  Dense *dense;
  Sets units;
  int32_t *holds; /* each unit's most; 0 once it has gone into a patch */
  int32_t groups; /* the units after these are patches */
  Ints members;
  bool *is_member;
  Word *patch, *found, *left;
} Patches;

/* NULL if memory has run out. */
Patches *new_patches(const void *owner, Dense *dense);

/* False if no patch of up to `largest` vertices was found. */
bool absorb(Patches *self, int32_t vertex, int32_t largest);
