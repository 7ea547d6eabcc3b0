#include "best/scoring.h"

#include "place/chain.h"
#include "search/scheduler.h"

enum {
  FAIR_TRY_WORK = 30000000,
  WORK_BETWEEN_NOTES = 20, /* for each variable, since a note looks at them all */
};

bool offer_score(Scoring *scoring, const char *method, int64_t score) {
  if (score <= scoring->score) return false;
  ASSERT(score <= scoring->bound);
  scoring->best.length = 0;
  scoring->score = score;
  scoring->method = method;
  return true;
}

void limit_score(Scoring *scoring, const char *method, int64_t bound) {
  bound = MAX(bound, scoring->score);
  if (bound >= scoring->bound) return;
  scoring->bound = bound;
  scoring->method = method;
}

bool fail_to_fit(const Scoring *scoring) {
  return fail(context_of(scoring), NA_STATUS_IMPOSSIBLE,
              scoring->graph ? SAY(NO_ROOM_AT_PEACE, scoring->add) : SAY(NO_ROOM, scoring->add));
}

bool fit_peacefully(Scoring *scoring) {
  FRAME(Chain *, scoring);
  BEGIN;
  *self = chain_for_problem(self, scoring->problem, scoring->graph);
  RETURN_IF_FAILED;
  placing_of(*self)->goal = scoring->add;
  scoring->tried_at = ctx->work + FAIR_TRY_WORK;
  AWAIT(run_chain(*self));
  scoring->tried_at = 0;
  const Placing *placing = placing_of(*self);
  if (!is_settled(placing)) return fail(ctx, NA_STATUS_LIMIT, SAY(UNPROVED));
  if (placing->added < scoring->add) return fail_to_fit(scoring);
  scoring->best.length = 0;
  for (int32_t i = 0; i < scoring->add; i++)
    push_entry(scoring, &scoring->best, nth_square(placing, i), 0);
  END;
}

static void note_standing(Scoring *scoring, const ScoreSearch *search, const Scheduler *scheduler) {
  Standing standing = standing_of(scheduler);
  if (standing.value > -UNBOUNDED &&
      offer_score(scoring, "search", search->base + standing.value)) {
    const bool *is_taken = best_solution(scheduler);
    for (int32_t variable = 0; variable < search->instance->variables; variable++)
      if (is_taken[variable]) push_entry(scoring, &scoring->best, search->squares[variable], 0);
  }
  limit_score(scoring, "search", search->base + standing.bound);
}

typedef struct {
  Scheduler *scheduler;
  int64_t note_at; /* work */
} Searching;

bool search_for_score(Scoring *scoring, const ScoreSearch *search) {
  FRAME(Searching, scoring);
  BEGIN;
  self->scheduler =
      new_scheduler(self, search->instance, search->techniques, search->structure, &scoring->nodes);
  while (!is_proved(scoring)) {
    AWAIT(advance_search(self->scheduler, scoring->score - search->base,
                         scoring->bound - search->base));
    Standing standing = standing_of(self->scheduler);
    if (ctx->work >= self->note_at || standing.value == standing.bound) {
      note_standing(scoring, search, self->scheduler);
      self->note_at = ctx->work + WORK_BETWEEN_NOTES * (int64_t)search->instance->variables;
    }
    PAUSE(100);
  }
  END;
}
