/* An order for a component's squares, with what each needs to know of those before it. That fits
 * in one word: a bit for each clique of the graph's families that has begun and not ended, and one
 * for each later square that an earlier one can leap to. */
#pragma once

#include "count/counting.h"

typedef struct {
  Word needs;   /* a piece here needs these bits clear, */
  Word sets;    /* and sets these */
  Word expires; /* afterwards these mean nothing more */
  int32_t room; /* at most this many pieces fit on the later squares */
} Stop;

typedef struct {
  Stop *stops;     /* NULL if one word is not enough */
  int32_t breadth; /* of the component, across the sweep */
  struct Planning *state;
} Sweep;

/* Resumable. Goes along the component's longer side. */
bool plan_sweep(Sweep *sweep, const Component *component);
