/* How the search goes about covering. */
#include "search/cover/cover.h"
#include "search/tuning.h"

/* Whether so few sets must meet so many needs that the search on bit sets is the faster. */
static bool are_large(int64_t sets, int32_t needs) {
  return sets <= MOST_SMALL_SETS && sets * NEEDS_A_LARGE_SET <= needs;
}

static bool has_few_sets(const Node *node) {
  int64_t allowed = weight_allowed(node);
  return !node->position->instance->weight && uses(context_of(node), NA_SHORTCUT_SMALL_CASES) &&
         node->living.length <= MOST_SMALL_VERTICES &&
         (allowed <= ALWAYS_SMALL_SETS ||
          are_large(allowed, node->living.length - node->variables.length));
}

static bool is_small(const Node *node) { return suits_lines(node) || has_few_sets(node); }

/* Resumable: the node stays as it is meanwhile, and so does the choice. */
static bool solve_small(Node *node) {
  FRAME(bool, node);
  BEGIN;
  *self = suits_lines(node);
  AWAIT((*self ? solve_by_lines : solve_small_covering)(node));
  END;
}

/* Where every set could be afforded, the bound can prune nothing. A small node gets it only at the
 * root, and not even there if the search on bit sets would be over as soon. */
static bool is_worth_relaxing(const Node *node) {
  bool may_skip = node->depth || weight_allowed(node) <= FEW_LARGE_SETS;
  return node->to_beat >= total_value(node->position->instance, node->variables) &&
         !(may_skip && is_small(node));
}

/* High for a set whose needs have few other choices. */
static int64_t branching_score(const Node *node, int32_t set, int64_t doubt) {
  const Position *position = node->position;
  int64_t urgency = 0;
  FOR_EACH (need, list_at(position->adjacent, set))
    if (position->alive[need]) urgency += ONE / position->degree[need] / position->degree[need] + 1;
  return doubt * urgency;
}

/* The root's bound, and its dual values for the frontier programme. A few large sets need neither,
 * and the first cover is often one too many. */
static bool prepare(Subproblem *subproblem) {
  Workspace *workspace = subproblem->workspace;
  if (!uses(context_of(workspace), NA_SHORTCUT_FRACTIONAL)) return true;
  int64_t allowed = -next_value(subproblem);
  if (allowed <= FEW_LARGE_SETS + 1 && are_large(allowed, workspace->rows->lasting)) return true;
  if (!relax_root(workspace, next_value(subproblem))) return false;
  note_bound(subproblem, whole_bound(relaxation_of(workspace->fractional)));
  int32_t *dual = NEW(subproblem, int32_t, workspace->rows->lasting);
  for (int32_t i = 0; dual && i < workspace->rows->lasting; i++)
    dual[i] = workspace->rows->dual.at[i];
  subproblem->dual = dual;
  return dual;
}

/* Cuts are no help to the search on bit sets. */
static bool is_time_to_cut(const Subproblem *subproblem) {
  bool is_patient = uses(context_of(subproblem), NA_SHORTCUT_SMALL_CASES);
  return subproblem->visits > (is_patient ? VISITS_BEFORE_CUTS : 1) &&
         !are_large(-next_value(subproblem), subproblem->workspace->rows->lasting);
}

static void *new_local_search(Subproblem *subproblem) {
  return subproblem->instance->weight ? NULL : new_weighting(subproblem, subproblem->instance);
}

static int64_t move(Subproblem *subproblem) {
  weighting_move(subproblem->local_search);
  Span best = best_weighted(subproblem->local_search);
  return best.at ? -best.length : -UNBOUNDED;
}

static void collect(Subproblem *subproblem) {
  Span best = best_weighted(subproblem->local_search);
  adopt_solution(subproblem, solution_of(subproblem->instance, best));
}

const Techniques COVERING_TECHNIQUES = {
    .at_root = {.rule = reduce_covering, .largest_degree = COVER_REASON_DEGREE},
    .at_node = {.rule = reduce_covering, .largest_degree = COVER_REASON_DEGREE},
    .is_worth_relaxing = is_worth_relaxing,
    .is_small = is_small,
    .solve_small = solve_small,
    .branching_score = branching_score,
    .first_visit_work = FIRST_COVERING_WORK,
    .first_moves = FIRST_MOVES,
    .widest_frontier = 64,
    .prepare = prepare,
    .is_time_to_cut = is_time_to_cut,
    .new_local_search = new_local_search,
    .move = move,
    .collect = collect,
};
