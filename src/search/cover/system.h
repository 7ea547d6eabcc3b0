/* A set-cover problem, as one bipartite graph: first the sets, and then the needs. A Position on it
 * has each set's gain and each need's number of choices as their degrees. */
#pragma once

#include "search/position.h"

typedef struct {
  Lists adjacent; /* a need's sets are in rising order */
  int32_t sets;
  Lists conflicts; /* for each set, those that cannot be used with it; `first` is NULL for none */
} SetSystem;

static inline Span conflicts_of(const SetSystem *system, int32_t vertex) {
  return system->conflicts.first && vertex < system->sets ? list_at(&system->conflicts, vertex)
                                                          : (Span){0};
}

/* Uses a set: its needs are met, and the sets in conflict with it are struck. */
void take_set(Position *position, const SetSystem *system, int32_t set);

/* As gather_component, but conflicts join sets too. */
int32_t gather_part(Position *position, const SetSystem *system, int32_t vertex, int32_t *out);

/* The parts into which the living vertices fall. A block from NEW. */
typedef struct {
  Lists members; /* each in rising order */
  int32_t *label, *local;
} Parts;

/* Resumable. */
bool split_system(Parts *parts, Position *position, const SetSystem *system);

/* One of those parts as a system of its own. NULL if memory has run out. */
SetSystem *system_of_part(const void *owner, const Parts *parts, int32_t part,
                          const Position *position, const SetSystem *whole);
