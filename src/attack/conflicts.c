#include "attack/conflicts.h"

typedef struct {
  Inquiry inquiry;
  int32_t pair, kept;
} Finding;

bool find_conflicts(Conflicts *conflicts, const Problem *problem) {
  FRAME(Finding, conflicts);
  Entries *pairs = &conflicts->pairs;
  BEGIN;
  ASSERT(!(problem->features & ~ANY_GRID));
  self->inquiry = (Inquiry){problem, conflicts};
  AWAIT((problem->features & ~(MARKS | REGIONS) ? walk_rays : cast_rays)(&self->inquiry));
  if (problem->features & REGIONS) AWAIT(list_sharers(&self->inquiry));
  AWAIT(sort_entries(conflicts, pairs));
  for (; self->pair < pairs->length; self->pair++) {
    if (!self->kept || pairs->at[self->kept - 1].key != pairs->at[self->pair].key)
      pairs->at[self->kept++] = pairs->at[self->pair];
    PAUSE(3);
  }
  pairs->length = self->kept;
  END;
}

static bool fail_for(const Problem *problem, Entry pair) {
  Square attacker = attacker_in(problem, pair);
  Square target = target_in(problem, pair);
  int32_t region = region_at(problem->regions, attacker);
  return fail(context_of(problem), NA_STATUS_CONFLICT,
              region >= 0 && region == region_at(problem->regions, target)
                  ? "The given pieces at %q and %q share a region."
                  : "The given piece at %q attacks the one at %q.",
              attacker, target);
}

bool require_no_conflicts(const Problem *problem) {
  if (problem->goal == NA_GOAL_COVER || problem->goal == NA_GOAL_COVER_TOTAL) return true;
  if (problem->given < 2) return true;
  FRAME(Conflicts, problem);
  BEGIN;
  self->wanted = 1;
  AWAIT(find_conflicts(self, problem));
  if (self->pairs.length) return fail_for(problem, self->pairs.at[0]);
  END;
}
