/* Branch and bound, for packing and covering alike. */
#pragma once

#include "search/node.h"

typedef struct Tree Tree;

/* For solutions on the living among these vertices, which no other living vertex may touch. Their
 * value, with all that the position has taken, must beat `bar`. NULL if memory has run out. */
Tree *new_tree(const void *owner, const Workspace *workspace, Span vertices, Aim aim, int64_t bar);

/* Before the first step: makes it add cuts at its root, until that no longer pays. */
void cut_at_root(Tree *self);

/* Before the first step of a search of a whole instance for the BEST. */
void use_symmetry(Tree *self);

/* Before the first step of a search for EVERY solution. */
void count_leaves_in(Tree *self, LeafCounts leaves);

/* May be called between steps. */
void raise_bar(Tree *self, int64_t bar);

/* Resumable: ends once no solution can beat the bar, with the position as it was. */
bool search_tree(Tree *self);

/* The last solution that beat the bar, with what it added to the position. */
Solution best_in_tree(const Tree *self);

/* No solution has a higher value than this. It is never below the bar. */
int64_t bound_of_tree(const Tree *self);
