/* A node of the tree search, as the techniques see it. A node is the position, in which some
 * variables are taken and some struck. Its values count all that the position has taken. */
#pragma once

#include "search/relax/fractional.h"

/* What the tree searches on one instance share. A block from new_workspace. */
typedef struct {
  const struct Techniques *techniques;
  Position *position;
  Rows *rows;
  Fractional *fractional;
  Span all;            /* the vertices */
  int32_t *scratch;    /* as long as `all`; holds nothing across a pause */
  Prospect *prospects; /* with a quota: each living variable's, from `bound_by_quota` */
  int64_t *ranked;     /* and its scratch */
  int64_t *nodes;      /* counts those visited */
} Workspace;

/* NULL if memory has run out. */
Workspace *new_workspace(const void *owner, const Instance *instance,
                         const struct Techniques *techniques, int64_t *nodes);

/* Resumable: the fractional bound on all the variables, toward ruling out this value. */
bool relax_root(Workspace *workspace, int64_t target);

/* Which of the solutions that beat the bar are sought. Only covering can seek EVERY. */
typedef enum { BEST, FIRST, EVERY } Aim;

/* The leaves that a search for EVERY solution has met: by the weight taken, and by the number of
 * spare variables, any of which could be added for a weight of 1 each. */
typedef struct {
  uint64_t *at;
  int32_t stride;
  int32_t fewest; /* lighter solutions may be left out */
} LeafCounts;

static inline uint64_t *leaves_at(LeafCounts leaves, int64_t weight, int32_t spare) {
  return &leaves.at[weight * leaves.stride + spare];
}

/* Starts a block, so a technique may hang its frame on it. */
typedef struct {
  const Workspace *workspace;
  Position *position; /* the workspace's */
  Aim aim;
  Checkpoint start; /* of the tree */
  /* The instance's, if the tree is for the best of all its solutions. Once a variable has been
   * tried at depth 0, its images can lead to nothing better, and are struck with it. */
  const int32_t *orbit_of;
  int32_t depth;
  Span living, variables; /* the second is the start of the first */

  int64_t bar;     /* only a higher value is of interest */
  int64_t bound;   /* no solution below this node has a higher value */
  int64_t to_beat; /* for the living: `bar` less the value taken, as it was when they were listed */

  Ints best; /* what the last solution that beat the bar took since `start` */
  int64_t best_value;
  bool has_best;
  LeafCounts leaves;
} Node;

static inline bool is_open(const Node *node) { return node->bound > node->bar; }
static inline void close_node(Node *node) { node->bound = -UNBOUNDED; }

/* Takes a bound on the value that the living can add. */
static inline void limit_node(Node *node, int64_t more) {
  node->bound = MIN(node->bound, node->position->value + more);
}

/* For covering: how much more may be taken. */
static inline int64_t weight_allowed(const Node *node) { return -node->to_beat - 1; }

static inline const int32_t *primal_at(const Node *node) {
  return relaxation_of(node->workspace->fractional)->primal;
}

/* What is taken, with these living variables besides, is a solution. If it beats the bar, it is
 * kept and raises the bar. For scoring there must be none besides. */
void record_solution(Node *node, Span more);
