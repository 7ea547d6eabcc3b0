/* An argument that at most so many vertices of a set are independent.
 *
 * A step has groups, which are cliques, and patches, which have arguments of their own. Together
 * they hold no more than its `most`, so a larger set must use one of the other vertices. Each of
 * those is a case: it is taken, its neighbours and the earlier cases are closed, and fewer fit in
 * the rest. */
#pragma once

#include "graph/graph.h"
#include "search/dense.h"

typedef struct {
  int32_t most;
  int32_t groups, patches, cases; /* how many it has */
  int32_t vertex;                 /* a case's; -1 for a patch and for the first step */
} Step;

/* A block from NEW. The steps come level by level, so each one's parts follow those of the last. */
typedef struct {
  VECTOR(Step) steps;
  Sets open;   /* each step's */
  Sets groups; /* all the steps', in order */
} Argument;

/* Which cliques a step may use: any at all, those of any family, or the lines of one, as
 * lines.h has it. */
typedef enum { ANY_CLIQUES, ALL_FAMILIES, ONE_FAMILY } Style;

typedef struct {
  const Word *open;
  int32_t most;
  Style style;
  bool with_patches;
  int32_t longest; /* in steps */
  /* If not NULL, the first step's patches, and what each holds. */
  const Sets *tiles;
  const int32_t *tile_most;
} Claim;

typedef struct Arguing Arguing;

/* NULL if memory has run out. */
Arguing *new_arguing(const void *owner, Dense *dense, const Graph *graph);

const Dense *dense_of(const Arguing *self);
const Graph *graph_of(const Arguing *self);

/* Resumable: one try, which differs from the last. `*found` becomes a new argument, or NULL if that
 * would be too long. A false claim never gets one. */
bool argue(Arguing *self, const Claim *claim, Argument **found);

/* The one step whose groups are the cliques that `group_of` labels. NULL if memory has run out. */
Argument *argument_of_partition(Arguing *self, const int32_t *group_of);
