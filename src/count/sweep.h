/* An order for a component's squares, with what each needs to know of those before it. That fits
 * in one word: a bit for each clique of the graph's families that has begun and not ended, and one
 * for each later square that an earlier one can leap to. */
#pragma once

#include "count/counting.h"
#include "search/frontier.h"

typedef struct {
  Stop *stops;     /* NULL if one word is not enough */
  int32_t breadth; /* of the component, across the sweep */
  struct Planning *state;
} Sweep;

/* Resumable. Goes along the component's longer side. */
bool plan_sweep(Sweep *sweep, const Component *component);
