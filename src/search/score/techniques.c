/* How the search goes about scoring. Its bounds are those of quota.h and relax/fractional.h. */
#include "search/annealing.h"
#include "search/tuning.h"

/* The fractional bound knows nothing of losses. */
static bool is_worth_relaxing(const Node *node) {
  const Instance *instance = node->position->instance;
  if (quota_left(node->position) < FEWEST_TO_RELAX) return false;
  FOR_EACH (vertex, node->living)
    if (vertex >= instance->variables && instance->reward[vertex] > 0) return true;
  return false;
}

/* The best prospect first, until there is a solution to beat. After that a high loss counts too,
 * since such a branch ends soon, and the rest need not look at it again. */
static int64_t branching_score(const Node *node, int32_t variable, int64_t doubt) {
  Prospect prospect = node->workspace->prospects[variable];
  (void)doubt;
  return node->has_best ? prospect.gain + prospect.loss : prospect.gain - prospect.loss;
}

const Techniques SCORING_TECHNIQUES = {
    .is_worth_relaxing = is_worth_relaxing,
    .branching_score = branching_score,
    .first_visit_work = FIRST_WEIGHTED_WORK,
    .new_local_search = new_annealing,
    .move = anneal,
    .collect = collect_annealed,
};
