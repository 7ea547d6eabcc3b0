/* Branch and bound for covers. */
#pragma once

#include "search/cover/few.h"
#include "search/cover/reduce.h"
#include "search/cutting.h"

/* What a search shares with those nested in it. A block from new_cover_context. */
typedef struct {
  const SetSystem *system;
  Position *position;
  Span all;
  Rows *rows;
  Fractional *fractional;
  CoverReduction *reduction;
  int64_t *nodes;
} CoverContext;

/* NULL if memory has run out. */
CoverContext *new_cover_context(const void *owner, const SetSystem *system, int64_t *nodes);

/* For the fractional bound on the whole system, toward ruling out covers of this size. */
Query root_query(const CoverContext *context, int32_t most);

typedef struct CoverBranching CoverBranching;

typedef enum { SMALLEST_COVER, ANY_COVER, EVERY_COVER } CoverAim;

/* For covers of the living among these vertices by at most `most` sets. No other living vertex may
 * touch them. The search for EVERY_COVER fills `endings`. */
CoverBranching *new_cover_branching(const void *owner, const CoverContext *context, Span vertices,
                                    int32_t most, CoverAim aim, Endings endings);

/* Before the first step: makes it cut. */
void cut_at_cover_root(CoverBranching *self);

/* Before the first step of a search for EVERY_COVER: makes it meet only those that this map of the
 * sets fixes. They have no spare sets. */
void keep_symmetric(CoverBranching *self, const int32_t *image);

/* From now on, only covers of at most this many are of interest. May be called between steps. */
void lower_most(CoverBranching *self, int32_t most);

/* Resumable: ends once no cover of interest is left, with the position as it was. */
bool branch_for_cover(CoverBranching *self);

/* The last cover that was found; `at` is NULL while there is none. */
Span best_cover(const CoverBranching *self);

/* No cover is smaller than this. */
int32_t cover_bound(const CoverBranching *self);
