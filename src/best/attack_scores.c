/* The best sum of the empty squares that are attacked, or of those that are not. Both come from a
 * cover's sets and needs, where a piece meets the need of its own square too.
 *
 * - Unattacked: start from all the bare squares. Meeting a need loses its value.
 * - Attacked: start from what the given pieces attack. Meeting a need earns its value, and a piece
 *   loses that of the square under it. */
#include "best/scoring.h"
#include "graph/needs.h"

typedef struct {
  const Problem *cover;
  Needs *needs;
  Instance instance;
  ScoreSearch search;
} Attacking;

/* The cover in which pieces keep the peace, or the one in which they need not. */
static const Problem *as_cover(const void *owner, const Scoring *scoring) {
  Problem *cover = NEW(owner, Problem, 1);
  if (!cover) return NULL;
  *cover = *scoring->problem;
  cover->goal = scoring->graph ? NA_GOAL_COVER_INDEPENDENT : NA_GOAL_COVER;
  return cover;
}

/* The sum of the empty squares that the given pieces attack. */
static int64_t attacked_already(const Scoring *scoring, const Needs *needs) {
  const Problem *problem = scoring->problem;
  int64_t sum = 0;
  for (int32_t cell = 0; cell < area_of(problem->board); cell++)
    sum += needs->need_on[cell] < 0 ? scoring->values[cell] : 0;
  for (int32_t i = 0; i < problem->marks.length; i++)
    sum -= value_on(scoring, problem->marks.at[i].key);
  return sum;
}

static void pose(Attacking *self, const Scoring *scoring, NaScore score) {
  const Needs *needs = self->needs;
  Instance *instance = &self->instance;
  *instance = needs->instance;
  int32_t *worth = NEW(self, int32_t, instance->adjacent.count);
  if (!worth) return;
  int64_t base = score == NA_SCORE_ATTACKED ? attacked_already(scoring, needs) : 0;
  for (int32_t vertex = 0; vertex < instance->adjacent.count; vertex++) {
    int32_t value = value_on(scoring, needs->squares[vertex]);
    bool is_need = vertex >= instance->variables;
    if (score == NA_SCORE_ATTACKED) {
      worth[vertex] = is_need ? value : -value;
    } else if (is_need) {
      worth[vertex] = -value;
      base += value;
    }
  }
  instance->sense = PACKING;
  instance->weight = worth;
  instance->reward = worth;
  instance->quota = scoring->add;
  self->search = (ScoreSearch){instance, &SCORING_TECHNIQUES, {0}, needs->squares, base};
}

/* Scores the first arrangement, and bounds all by the best that each vertex could do. */
static void score_first(const Attacking *self, Scoring *scoring) {
  Position *position = new_position(self, &self->instance);
  Span all = new_range(position, self->instance.adjacent.count);
  if (!all.at) return;
  for (int32_t i = 0; i < scoring->best.length; i++)
    take_variable(position,
                  self->needs->set_on[cell_of(scoring->problem->board, scoring->best.at[i].key)]);
  scoring->score = self->search.base + position->value;
  int64_t most = scoring->add ? value_range(&self->instance, all).most : 0;
  limit_score(scoring, "search", self->search.base + most);
  release(position);
}

bool score_attacks(Scoring *scoring, NaScore score) {
  FRAME(Attacking, scoring);
  BEGIN;
  self->needs = NEW(self, Needs, 1);
  self->cover = as_cover(self, scoring);
  AWAIT(needs_of_problem(self->needs, self->cover));
  if (self->needs->instance.variables < scoring->add) return fail_to_fit(scoring);
  if (scoring->graph && scoring->add) AWAIT(fit_peacefully(scoring));
  for (int32_t set = 0; !scoring->graph && set < scoring->add; set++)
    push_entry(scoring, &scoring->best, self->needs->squares[set], 0);
  pose(self, scoring, score);
  RETURN_IF_FAILED;
  score_first(self, scoring);
  AWAIT(search_for_score(scoring, &self->search));
  END;
}
