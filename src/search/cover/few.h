/* A search on bit sets for covers by a few large sets, where the fractional bound is weak and dear.
 * It branches on the need with the fewest sets, and strikes each once it has been tried. It drops a
 * set whose gain, with the best of the others, falls short of what is still bare. */
#pragma once

#include "search/cover/system.h"

enum { MOST_FEW = 24, MOST_FOR_FEW = 4096 }; /* sets in a cover; vertices */

/* The covers that a search has met, by how many sets they had when every need was met, and by how
 * many more sets were free to be added then. */
typedef struct {
  uint64_t *at;
  int32_t stride;
} Endings;

static inline uint64_t *ending_at(Endings endings, int32_t taken, int32_t spare) {
  return &endings.at[(size_t)taken * (size_t)endings.stride + (size_t)spare];
}

typedef struct Few Few;

/* For covers of the living vertices by at most `most` sets. With `endings` it meets them all, and
 * otherwise it stops at the first. NULL if memory has run out. */
Few *new_few(const void *owner, const Position *position, const SetSystem *system, Span living,
             int32_t most, Endings endings);

/* Resumable. Adds to `nodes`. */
bool search_few(Few *self, int64_t *nodes);

/* The cover that it stopped at; `at` is NULL if there is none. */
Span found_by_few(const Few *self);
