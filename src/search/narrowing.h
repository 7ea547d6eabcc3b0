/* Looks for an order of an instance's variables in which the frontier programme has few states. The
 * width at a place is the number of bits that instance_plan.h needs there. Holes and walls leave
 * orders far narrower than row by row. */
#pragma once

#include "search/instance.h"

typedef struct {
  const int32_t *variables;
  int32_t width; /* at its widest */
  double states; /* an estimate of how many there are in all */
} Order;

typedef struct Narrowing Narrowing;

/* `start` lists the variables such that neighbours are near. NULL if memory has run out. */
Narrowing *new_narrowing(const void *owner, const Instance *instance, const int32_t *start);

/* Resumable: tries one more order. The first is `start` itself. */
bool try_another_order(Narrowing *self);

/* The best so far. Its list changes when a better one is found. */
Order narrowest_order(const Narrowing *self);
