/* The techniques in which packing, covering and scoring differ. pack/techniques.c,
 * cover/techniques.c and score/techniques.c fill in the tables. Covering's reducer is what
 * finds a need that cannot be met. The rest only make the search faster, and all but
 * `is_worth_relaxing` and `branching_score` may be NULL. */
#pragma once

#include "search/node.h"
#include "search/reduce.h"

struct Subproblem;

typedef struct Techniques {
  Reducer at_root, at_node;

  /* For tree.c. */
  bool (*is_worth_relaxing)(const Node *node);
  /* Records a solution near the primal values. */
  void (*round)(Node *node);
  /* Adds a row through the variable that the primal values violate, if it finds one. */
  bool (*cut_through)(const Node *node, int32_t variable);
  bool (*is_small)(const Node *node);
  /* Resumable, for a node that `is_small`: records a solution that beats the bar, or closes it. */
  bool (*solve_small)(Node *node);
  /* The highest is branched on. `doubt` is how far the primal value is from 0 and from ONE. */
  int64_t (*branching_score)(const Node *node, int32_t variable, int64_t doubt);

  /* For subproblem.c. */
  int32_t first_visit_work; /* for each vertex */
  int32_t first_moves;      /* of the local search, for each vertex, before any branching */
  int32_t widest_frontier;  /* in bits */
  /* Resumable: readies the rows, before the tree is first searched. */
  bool (*prepare)(struct Subproblem *subproblem);
  bool (*is_time_to_cut)(const struct Subproblem *subproblem);
  /* NULL if it has none for such weights, or memory has run out. */
  void *(*new_local_search)(struct Subproblem *subproblem);
  /* Makes one move, and gives the best value that the local search has met. */
  int64_t (*move)(struct Subproblem *subproblem);
  /* Adopts the solution with that value. */
  void (*collect)(struct Subproblem *subproblem);
  /* Resumable: ends a visit with a deeper look for solutions. */
  bool (*intensify)(struct Subproblem *subproblem);
} Techniques;

/* The first is for equal weights and no quota, and the second for any other packing. */
extern const Techniques PACKING_TECHNIQUES, WEIGHTED_TECHNIQUES, COVERING_TECHNIQUES,
    SCORING_TECHNIQUES;
