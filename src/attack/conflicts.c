#include "attack/conflicts.h"

static const Method FROM_LISTS = {&CAST_RAYS, MARKS | REGIONS};

typedef struct Finding {
  int resume;
  Inquiry inquiry;
  void *state;
  Sort *sort;
  int32_t pair, kept;
} Finding;

static bool find(Finding *self, Conflicts *conflicts, const Problem *problem) {
  Entries *pairs = &conflicts->pairs;
  BEGIN;
  ASSERT(!(problem->features & ~ANY_GRID));
  self->inquiry = (Inquiry){problem, conflicts};
  AWAIT(run_routine(self,
                    supports(FROM_LISTS, problem->features) ? FROM_LISTS.routine : &WALKED_RAYS,
                    &self->state, &self->inquiry));
  if (problem->features & REGIONS)
    AWAIT(run_routine(self, &SHARED_REGIONS, &self->state, &self->inquiry));
  AWAIT(sort_entries(conflicts, &self->sort, pairs));
  for (; self->pair < pairs->length; self->pair++) {
    if (!self->kept || pairs->at[self->kept - 1].key != pairs->at[self->pair].key)
      pairs->at[self->kept++] = pairs->at[self->pair];
    PAUSE(3);
  }
  pairs->length = self->kept;
  END;
}

bool find_conflicts(Conflicts *conflicts, const Problem *problem) {
  return WITH_STATE(conflicts, conflicts->state, find(conflicts->state, conflicts, problem));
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

bool require_no_conflicts(const void *owner, Conflicts **conflicts, const Problem *problem) {
  if (problem->given < 2) return true;
  if (!*conflicts) *conflicts = NEW(owner, Conflicts, 1);
  if (!*conflicts) return false;
  (*conflicts)->wanted = 1;
  if (!find_conflicts(*conflicts, problem)) return false;
  if ((*conflicts)->pairs.length) return fail_for(problem, (*conflicts)->pairs.at[0]);
  release(*conflicts);
  *conflicts = NULL;
  return true;
}
