/* How the search goes about packing. */
#include "search/annealing.h"
#include "search/pack/crossover.h"
#include "search/pack/pack.h"
#include "search/pack/tabu.h"
#include "search/tuning.h"

static bool is_small(const Node *node) {
  return node->living.length <= MOST_FOR_BIT_SETS &&
         uses(context_of(node), NA_SHORTCUT_SMALL_CASES);
}

static bool is_worth_relaxing(const Node *node) { return !is_small(node); }

static int32_t band_of(int32_t primal) { return (ONE - primal) / (ONE / ROUNDING_BANDS); }

/* Takes the vertices greedily, by falling primal value. */
static void round_greedily(Node *node) {
  Position *position = node->position;
  const int32_t *primal = primal_at(node);
  int32_t *order = node->workspace->scratch;
  int32_t next_place[ROUNDING_BANDS + 2] = {0};
  FOR_EACH (vertex, node->living) next_place[band_of(primal[vertex]) + 1]++;
  for (int32_t band = 1; band <= ROUNDING_BANDS; band++) next_place[band] += next_place[band - 1];
  FOR_EACH (vertex, node->living) order[next_place[band_of(primal[vertex])]++] = vertex;
  int64_t stamp = ++position->stamp;
  Ints taken = {.at = order};
  int32_t most = position->instance->quota ? quota_left(position) : INT32_MAX;
  FOR_EACH (vertex, ((Span){order, node->living.length})) {
    if (position->mark[vertex] == stamp || taken.length == most) continue;
    append(&taken, vertex);
    FOR_EACH (other, list_at(position->adjacent, vertex)) position->mark[other] = stamp;
  }
  context_of(node)->work += 12 * node->living.length;
  if (taken.length == most || !position->instance->quota) record_solution(node, span_of(taken));
}

/* High for a vertex whose neighbours hold much of the primal values. */
static int64_t branching_score(const Node *node, int32_t vertex, int64_t doubt) {
  const Position *position = node->position;
  const int32_t *primal = primal_at(node);
  int64_t displaced = 0;
  FOR_EACH (other, list_at(position->adjacent, vertex))
    displaced += position->alive[other] ? primal[other] : 0;
  return doubt * displaced + position->degree[vertex];
}

static bool is_time_to_cut(const Subproblem *subproblem) {
  return subproblem->visits > VISITS_BEFORE_CUTS ||
         subproblem->instance->variables > LARGEST_WITHOUT_CUTS ||
         !uses(context_of(subproblem), NA_SHORTCUT_SMALL_CASES);
}

typedef struct {
  Tabu *tabu;
  Crossover *crossover;
  int32_t moves, dives, forced;
  bool *dived;
  int64_t diving_credit; /* work */
} LocalSearch;

static void *new_local_search(Subproblem *subproblem) {
  const Lists *adjacent = &subproblem->instance->adjacent;
  LocalSearch *self = NEW(subproblem, LocalSearch, 1);
  if (!self) return NULL;
  self->tabu = new_tabu(self, (Adjacency){.count = adjacent->count, .stored = adjacent});
  self->crossover = new_crossover(self, adjacent);
  self->dived = NEW(self, bool, adjacent->count);
  return self;
}

static void cross_best_with(Subproblem *subproblem, const bool *other) {
  const LocalSearch *self = subproblem->local_search;
  int32_t gain = cross_over(self->crossover, subproblem->in_best, other);
  note_best(subproblem, subproblem->standing.value + gain);
}

static int64_t move(Subproblem *subproblem) {
  LocalSearch *self = subproblem->local_search;
  tabu_move(self->tabu);
  self->moves++;
  if (subproblem->visits > 1 &&
      self->moves % (subproblem->instance->variables / CROSSOVERS_A_SWEEP + 1) == 0 &&
      uses(context_of(self), NA_SHORTCUT_CROSSOVER))
    cross_best_with(subproblem, tabu_now(self->tabu));
  return tabu_best_count(self->tabu);
}

static void collect(Subproblem *subproblem) {
  const LocalSearch *self = subproblem->local_search;
  cross_best_with(subproblem, tabu_best(self->tabu));
}

/* Dives, on a subproblem that is hard enough to cut. The tabu search then goes on from the best
 * solution: on such a subproblem always, and otherwise if that is better than its own. */
static bool intensify(Subproblem *subproblem) {
  LocalSearch *self = subproblem->local_search;
  BEGIN;
  self->diving_credit += work_for_finding(subproblem) / DIVING_SHARE;
  while (subproblem->is_cutting && self->diving_credit > 0 && uses(ctx, NA_SHORTCUT_DIVING) &&
         !is_visit_over(subproblem)) {
    self->diving_credit += ctx->work;
    self->dives++;
    AWAIT(dive(subproblem->workspace, (Random)self->dives, self->dived));
    cross_best_with(subproblem, self->dived);
    self->diving_credit -= ctx->work;
  }
  for (self->forced = 0; self->forced < subproblem->instance->variables; self->forced++) {
    if (!subproblem->is_cutting && subproblem->standing.value <= tabu_best_count(self->tabu)) break;
    if (subproblem->in_best[self->forced]) tabu_force(self->tabu, self->forced);
    PAUSE(1);
  }
  END;
}

const Techniques PACKING_TECHNIQUES = {
    .at_root = {.rule = reduce_packing, .largest_degree = ROOT_REASON_DEGREE},
    .at_node = {.rule = reduce_packing, .largest_degree = NODE_REASON_DEGREE},
    .is_worth_relaxing = is_worth_relaxing,
    .round = round_greedily,
    .cut_through = add_violated_clique,
    .is_small = is_small,
    .solve_small = solve_small_packing,
    .branching_score = branching_score,
    .first_visit_work = FIRST_PACKING_WORK,
    .first_moves = FIRST_MOVES,
    .widest_frontier = WIDEST_PACKING_FRONTIER,
    .prepare = cover_with_cliques,
    .is_time_to_cut = is_time_to_cut,
    .new_local_search = new_local_search,
    .move = move,
    .collect = collect,
    .intensify = intensify,
};

static bool has_much_to_take(const Node *node) {
  return !node->position->instance->quota || quota_left(node->position) >= FEWEST_TO_RELAX ||
         node->living.length > MOST_FOR_BIT_SETS;
}

/* Weights leave few ties, so the fractional bound alone settles most boards, and goes first. */
const Techniques WEIGHTED_TECHNIQUES = {
    .at_root = {.rule = reduce_packing, .largest_degree = ROOT_REASON_DEGREE},
    .at_node = {.rule = reduce_packing, .largest_degree = NODE_REASON_DEGREE},
    .is_worth_relaxing = has_much_to_take,
    .round = round_greedily,
    .cut_through = add_violated_clique,
    .branching_score = branching_score,
    .first_visit_work = FIRST_WEIGHTED_WORK,
    .widest_frontier = WIDEST_PACKING_FRONTIER,
    .prepare = cover_with_cliques,
    .is_time_to_cut = is_time_to_cut,
    .new_local_search = new_annealing,
    .move = anneal,
    .collect = collect_annealed,
};
