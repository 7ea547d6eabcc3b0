#include "attack/conflicts.h"

bool find_conflicts(Conflicts *conflicts, const Problem *problem) {
  FRAME(Loop, conflicts);
  BEGIN;
  ASSERT(!(problem->features & ~ANY_GRID));
  AWAIT((problem->features & ~(MARKS | REGIONS) ? walk_rays : cast_rays)(conflicts, problem));
  if (problem->features & REGIONS) AWAIT(list_sharers(conflicts, problem));
  AWAIT(sort_uniquely(conflicts, &conflicts->pairs));
  END;
}

static bool fail_for(const Problem *problem, Entry pair) {
  Square attacker = attacker_in(problem, pair);
  Square target = target_in(problem, pair);
  int32_t region = region_at(problem->regions, attacker);
  bool share_a_region = region >= 0 && region == region_at(problem->regions, target);
  return fail(context_of(problem), NA_STATUS_CONFLICT,
              share_a_region ? SAY(GIVEN_SHARE, attacker, target)
                             : SAY(GIVEN_ATTACKS, attacker, target));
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
