/* One component that the reductions left, with a graph and searches of its own. Local search raises
 * its best set, and branch and bound lowers its bound. */
#pragma once

#include "search/position.h"

/* The graph that the components lie in. */
typedef struct {
  const Position *reduced;
  const int32_t *local; /* each vertex's number in its component */
  const Partition *families;
  int32_t family_count;
  bool *in_best; /* the best set, which each component keeps up to date for its own vertices */
  int64_t *nodes;
  const int32_t
      *along;     /* for each vertex, how far it is along the graph; NULL if that is not known */
  int32_t length; /* above all those */
} WholeGraph;

/* A visit lasts for about `work` units, or until the component is solved or, with a `goal` other
 * than 0, has a set that large. Sets of no more than `to_beat` are of no interest. */
typedef struct {
  int64_t work;
  int32_t to_beat, goal;
} Visit;

typedef struct {
  int32_t best_count, bound;
} Standing;

typedef struct ComponentSearch ComponentSearch;

/* NULL if memory has run out. */
ComponentSearch *new_component_search(const void *owner, const WholeGraph *whole, Span members);

/* Resumable. */
bool visit_component(ComponentSearch *self, const Visit *visit);

Standing standing_of(const ComponentSearch *self);
