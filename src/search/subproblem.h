/* One component that the reductions left, as an instance of its own. It is solved over several
 * visits. Local search raises its value, and the tree search and the frontier programme take turns
 * to lower its bound. */
#pragma once

#include "search/sweep.h"
#include "search/techniques.h"
#include "search/tree.h"

/* The instance that the subproblems lie in, and what they share. */
typedef struct {
  const Instance *instance;
  const Techniques *techniques;
  Structure structure;
  int64_t *nodes;       /* counts those visited */
  const int32_t *local; /* each vertex's number in its component, or -1 */
  bool *in_best;        /* each subproblem keeps this up to date for its own variables */
} Parent;

/* The value of the best solution so far, and a bound on the best that there is. The first is
 * -UNBOUNDED while none is known, and the second once it is proved that there is none. */
typedef struct {
  int64_t value, bound;
} Standing;

/* A visit lasts for about `work` units, or until the value reaches `goal` or the bound falls to the
 * value or to `bar`. */
typedef struct {
  int64_t work, bar, goal;
} Visit;

typedef struct Subproblem {
  const Parent *parent;
  Span origin; /* the parent's number for each vertex */
  Instance *instance;
  Workspace *workspace;
  ValueRange range;
  Standing standing;
  bool *in_best;
  Visit visit;
  int32_t visits, improved_at; /* the last that raised the value */
  bool is_prepared, is_cutting;

  void *local_search;  /* the techniques' own; NULL if there is none */
  Tree *tree;          /* NULL, as the workspace is, for a very large cover */
  const int32_t *dual; /* of each need at the root, if `prepare` has found them */
  Sweep *sweep;
} Subproblem;

/* How these living vertices stand before any search. */
Standing first_standing(const Position *position, Span vertices);

/* NULL if memory has run out. */
Subproblem *new_subproblem(const void *owner, const Parent *parent, Span vertices,
                           Standing standing);

/* Resumable. */
bool visit_subproblem(Subproblem *self, Visit visit);

/* For the techniques. */

/* Whether the present visit has reached its goal or its bar. */
bool is_visit_over(const Subproblem *self);

/* Of which local search and dives get their shares in the present visit. */
int64_t work_for_finding(const Subproblem *self);

/* The lowest value that would be news. */
static inline int64_t next_value(const Subproblem *self) {
  return MAX(self->standing.value + 1, self->range.least);
}

/* Takes this solution as the best, if it is one and is better. */
void adopt_solution(Subproblem *self, Solution solution);

/* To be called once `in_best` holds another solution, which is no worse. */
void note_best(Subproblem *self, int64_t value);

void note_bound(Subproblem *self, int64_t bound);
