#include "cover/tally.h"

#include "search/cover/branch.h"
#include "search/cover/sweep.h"
#include "search/tuning.h"

enum { MOST_ENDINGS = 4000000 }; /* for a search beside the programme */

typedef struct {
  CoverContext *context;
  CoverBranching *branching;
  Endings endings;
  Frontier *frontier;
  int64_t nodes, turn_end, turn_length;
  bool is_finished;
  int32_t spare, taken, more;
  Natural term;
} Tallying;

static void start_frontier(Tallying *self, const CoverTally *count, const int32_t *dual) {
  Course course = course_of_cover(self, count->system, count->tally.most, dual);
  course.fewest = count->tally.fewest;
  course.sizes = count->sum_suffices ? SUM_ONLY : count->is_fewest ? SMALLEST_ONLY : EVERY_SIZE;
  if (course.stops) self->frontier = new_frontier(self, course);
}

static void start_search(Tallying *self, const CoverTally *count) {
  int32_t stride = count->system->sets + 1;
  self->endings = (Endings){NEW(self, uint64_t, (int64_t)(count->tally.most + 1) * stride), stride};
  self->branching = new_cover_branching(self, self->context, self->context->all, count->tally.most,
                                        EVERY_COVER, self->endings);
  if (self->branching) keep_symmetric(self->branching, count->image);
}

/* Any `more` of an ending's spare sets may be added to it. This takes the next number of those. */
static void add_term(Tallying *self, Tally *tally) {
  if (self->taken + self->more >= tally->fewest)
    natural_add(tally->ways, ways_of(tally, self->taken + self->more), &self->term, 1);
  natural_multiply(self, &self->term, (uint32_t)(self->spare - self->more));
  natural_divide(&self->term, (uint32_t)self->more + 1);
}

bool tally_covers(CoverTally *count) {
  FRAME(Tallying, count);
  const SetSystem *system = count->system;
  Tally *tally = &count->tally;
  bool is_bounded = tally->most < system->sets && uses(context_of(self), NA_SHORTCUT_FRACTIONAL);
  BEGIN;
  self->context = new_cover_context(self, system, &self->nodes);
  if (is_bounded)
    AWAIT(bound_fractionally(self->context->fractional, root_query(self->context, tally->most)));
  RETURN_IF_FAILED;
  if (uses(ctx, NA_SHORTCUT_FRONTIER) && !count->image)
    start_frontier(self, count, is_bounded ? self->context->rows->dual.at : NULL);

  /* 1. Either may take far longer than the other, so they take turns. */
  for (self->turn_length = (int64_t)FIRST_VISIT_WORK * system->sets; !count->method;
       self->turn_length = MIN(2 * self->turn_length, LONGEST_VISIT_WORK)) {
    if (self->frontier) {
      self->turn_end = ctx->work + self->turn_length * (count->is_fewest ? 1 : BRANCHING_SHARE);
      AWAIT_TURN(self->turn_end, self->is_finished, run_frontier(self->frontier));
      if (self->is_finished && frontier_place(self->frontier) == system->sets) {
        add_frontier_ways(self->frontier, tally->ways);
        count->method = "frontier";
        FINISH;
      }
      if (self->is_finished) {
        release(self->frontier);
        self->frontier = NULL;
      }
      if (self->frontier && (int64_t)tally->most * system->sets > MOST_ENDINGS) continue;
    }
    if (!self->branching) start_search(self, count);
    self->turn_end = ctx->work + self->turn_length;
    AWAIT_TURN(self->turn_end, self->is_finished, branch_for_cover(self->branching));
    if (self->is_finished) count->method = "search";
  }

  /* 2. The search's endings, each with any of its spare sets. */
  for (; self->taken <= tally->most; self->taken++)
    for (self->spare = 0; self->spare <= system->sets; self->spare++) {
      natural_set(self, &self->term, *ending_at(self->endings, self->taken, self->spare));
      for (self->more = 0; self->term.length && self->taken + self->more <= tally->most;
           self->more++) {
        add_term(self, tally);
        PAUSE(10);
      }
    }
  END;
}
