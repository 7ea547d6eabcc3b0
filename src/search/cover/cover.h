/* What techniques.c draws on for covering. */
#pragma once

#include "search/subproblem.h"

int32_t reduce_covering(const Reducer *reducer, Position *position, int32_t vertex);

enum { MOST_SMALL_SETS = 24 /* in a cover */, MOST_SMALL_VERTICES = 4096 };

/* Resumable: records the first solution that beats the bar, or closes the node if there is none. If
 * the aim is EVERY, it counts the leaves and closes the node. The weights must all be 1. */
bool solve_small_covering(Node *node);

/* Whether the node's sets fill most of the crossings of their lines, so that this is the better
 * search. It is resumable, and ends as solve_small_covering does. */
bool suits_lines(const Node *node);
bool solve_by_lines(Node *node);

typedef struct Weighting Weighting;

/* Every need must have a set. NULL if memory has run out. */
Weighting *new_weighting(const void *owner, const Instance *instance);

/* Makes one move and charges for it. Until the first cover, moves only add. */
void weighting_move(Weighting *self);

/* The smallest cover so far; `at` is NULL while there is none. */
Span best_weighted(const Weighting *self);
