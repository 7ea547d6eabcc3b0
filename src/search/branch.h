/* Branch and bound for a largest independent set in one component. */
#pragma once

#include "search/cliques.h"
#include "search/cutting.h"
#include "search/reduce.h"
#include "search/small.h"

/* What a search shares with those nested in it. */
typedef struct {
  Position *position;
  Cliques *cliques;
  Fractional *fractional;
  Reduction *reduction;
  Small *small;
  int64_t *nodes;
} SearchContext;

typedef struct Branching Branching;

/* NULL if memory has run out. The vertices must be alive, with no living neighbour outside. */
Branching *new_branching(const void *owner, const SearchContext *context, Span vertices);

/* Before the first step: makes it cut until that no longer pays. */
void cut_at_root(Branching *self);

/* From now on, only a set larger than this is of interest. May be called between steps. */
void raise_bar(Branching *self, int32_t to_beat);

/* Resumable: ends once no set can beat the bar, with the position as it was. */
bool branch_and_bound(Branching *self);

/* The last set that beat the bar, and so raised it. */
Span best_branch(const Branching *self);

/* No set is larger than this. It is never below the bar. */
int32_t branching_bound(const Branching *self);
