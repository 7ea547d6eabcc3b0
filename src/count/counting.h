/* What the counting methods share. */
#pragma once

#include "count/tally.h"
#include "graph/adjacency.h"
#include "graph/needs.h"
#include "graph/symmetries.h"

/* A search numbers its sub-tasks, and does those whose number is `index` modulo `count`. Any other
 * method gives its whole answer to share 0. */
typedef struct {
  int64_t index, count;
} Share;

/* Whether the next sub-task is the share's. `turn` counts them. */
static inline bool takes_turn(Share share, int64_t *turn) {
  *turn += 1;
  return (*turn - 1) % share.count == share.index;
}

/* A question about the whole problem. */
typedef struct {
  Task *task;
  const Graph *graph;      /* NULL for the formulas, a mixed set and a cover */
  const Needs *needs;      /* NULL but for a cover */
  int64_t add;             /* as NA_OPTION_ADD. It is NA_ADD_MAX only until some method knows it */
  bool is_optimum;         /* `add` is the most that fit, or the fewest that cover */
  Ints optimum;            /* the vertices of such an arrangement, if one has been sought */
  const int32_t *group_of; /* the groups that prove it, if they are known */
  Share share;
  Symmetries *symmetries; /* for a distinct count */
  Components *components; /* this and the next two come from want_components */
  Partition partition;    /* into cliques; empty but for a graph */
  int32_t *scratch;       /* for each vertex, clique or segment; -1, and left that way */

  const char *method; /* NULL until answered */
  bool is_shared;     /* the tally is only the share's */
  Tally tally;        /* but for NA_ADD_EACH, it has the one answer as its size 0 */
} Counting;

/* A question about one component: how many arrangements of each size that the tally spans. */
typedef struct {
  Counting *counting;
  const Graph *graph; /* the counting's */
  Span members;
  const int32_t *local; /* each member's place in `members` */
  bool sum_suffices;    /* only the total matters, so a method may put it all in ways[0] */
  /* Only the arrangements that this fixes. With any but the identity, `members` is every vertex. */
  Symmetry symmetry;
  Share share;
  bool is_largest;
  int32_t counted_before; /* vertices, for progress */

  Tally tally;
  const char *method; /* NULL until answered */
} Component;

/* Resumable: NA_TASK_COUNT. */
bool count_task(Task *task);

/* The methods. Each is resumable, and ends at once if it does not apply. */
typedef bool CountingMethod(Counting *counting);
CountingMethod count_mixed, count_rooks, count_pooks, count_few, count_three, count_queens,
    multiply_components;
typedef bool ComponentMethod(Component *component);
ComponentMethod count_ferrers_board, count_around_holes, try_tight, count_subsets, count_rows,
    try_filling, count_frontier, count_filling, count_tight, search_bits, count_matchings,
    try_ratios, count_ratios, count_few_fixed, search_orbits, count_covers;

/* Resumable: runs those that suit the component, until one answers. */
ComponentMethod count_component;

/* Resumable: adds to the tally what each symmetry but the identity fixes, and sets the divisor. */
CountingMethod add_fixed;

static inline int32_t vertices_of(const Counting *counting) {
  if (counting->needs) return counting->needs->instance.adjacent.count;
  return counting->graph ? counting->graph->count : 0;
}

/* Resumable: does nothing the second time. */
CountingMethod want_components;

/* With no tally yet. NULL if memory has run out. */
Component *new_component(const void *owner, Counting *counting, Span members, const int32_t *local);

/* The part of a partition that lies in the component, with its vertices and cliques renumbered.
 * It is empty if memory has run out. */
Partition within_component(const void *owner, const Component *component, const Partition *whole);

/* Whether so few pieces are wanted that visiting every arrangement costs less than `work`. */
bool is_search_cheaper(const Component *component, double work);

/* Says that the count is in a search which shares divide. */
void report_divisible(Counting *counting);

void report_fraction(const Component *component, double fraction);

/* An order that scatters a search's sub-tasks, so that the fraction of turns taken estimates the
 * fraction of the time, and every n-th turn makes a fair share. */
typedef struct {
  int64_t tasks, turns, stride;
} Scatter;

Scatter scatter_of(int64_t tasks);

/* The sub-task for a turn, or -1 if it has none. */
static inline int64_t task_at(Scatter scatter, int64_t turn) {
  int64_t task = turn * scatter.stride % scatter.turns;
  return task < scatter.tasks ? task : -1;
}

/* Fails past the limit if a formula would need so many factors that it could not finish. */
bool require_few_factors(Context *ctx, int64_t factors);
