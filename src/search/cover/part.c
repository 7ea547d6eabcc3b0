#include "search/cover/part.h"

#include "search/cover/branch.h"
#include "search/cover/sweep.h"
#include "search/cover/weighting.h"
#include "search/tuning.h"

struct PartSearch {
  const SetSystem *system;
  CoverContext *context;
  Weighting *weighting;
  CoverBranching *branching;
  Ints best;
  int32_t bound;

  int32_t visits, moves;
  int64_t turn_end;
  bool is_finished, is_too_wide;
  int32_t *worth; /* the dual values at the root */
  char *sweep;    /* owns the programme */
  Frontier *frontier;
  int32_t swept_most;
};

Span best_in_part(const PartSearch *self) {
  return (Span){self->best.length ? self->best.at : NULL, self->best.length};
}
int32_t bound_of_part(const PartSearch *self) { return self->bound; }

/* The largest cover that would be news. */
static int32_t most_of(const PartSearch *self) {
  return self->best.length ? self->best.length - 1 : self->system->sets;
}

static bool is_solved(const PartSearch *self) { return self->bound > most_of(self); }

static void consider(PartSearch *self, Span cover) {
  if (!cover.at || cover.length > most_of(self)) return;
  self->best.length = 0;
  FOR_EACH (set, cover) self->best.at[self->best.length++] = set;
}

static bool moves(PartSearch *self) {
  if (!uses(context_of(self), NA_SHORTCUT_LOCAL_SEARCH) || is_solved(self)) return false;
  weighting_move(self->weighting);
  consider(self, best_weighted(self->weighting));
  return true;
}

static void keep_root(PartSearch *self) {
  const Relaxation *root = relaxation_of(self->context->fractional);
  self->bound = (int32_t)MAX(self->bound, (root->bound + ONE - 1) / ONE);
  const Rows *rows = self->context->rows;
  self->worth = NEW(self, int32_t, rows->lasting);
  for (int32_t need = 0; self->worth && need < rows->lasting; need++)
    self->worth[need] = rows->dual.at[need];
}

static void start_branching(PartSearch *self, int64_t *nodes) {
  self->context = new_cover_context(self, self->system, nodes);
  if (!self->context) return;
  self->branching = new_cover_branching(self->context, self->context, self->context->all,
                                        self->system->sets, SMALLEST_COVER, (Endings){0});
}

PartSearch *new_part_search(const void *owner, const SetSystem *system, int64_t *nodes) {
  PartSearch *self = NEW(owner, PartSearch, 1);
  if (!self) return NULL;
  *self = (PartSearch){.system = system, .bound = 1};
  self->best.at = NEW(self, int32_t, system->sets);
  self->weighting = new_weighting(self, system);
  start_branching(self, nodes);
  return failed(context_of(self)) ? NULL : self;
}

/* Then the search on bit sets does the work, and cuts would be no help. */
static bool has_large_sets(const PartSearch *self) {
  return most_of(self) <= MOST_FEW &&
         most_of(self) * NEEDS_A_SET_FOR_FEW <= self->system->adjacent.count - self->system->sets;
}

/* The old search is in the middle of something, so all of it goes. */
static void start_cutting(PartSearch *self) {
  CoverContext *old = self->context;
  start_branching(self, old->nodes);
  release(old);
  if (!failed(context_of(self))) cut_at_cover_root(self->branching);
}

/* A smaller cover makes the programme far shorter, so it then starts again. */
static bool has_frontier(PartSearch *self) {
  if (self->is_too_wide || !uses(context_of(self), NA_SHORTCUT_FRONTIER)) return false;
  if (self->frontier && self->swept_most == most_of(self)) return true;
  release(self->sweep);
  self->sweep = NEW(self, char, 1);
  self->swept_most = most_of(self);
  Course course = course_of_cover(self->sweep, self->system, self->swept_most, self->worth);
  course.sizes = SMALLEST_ONLY;
  course.traces = true;
  self->frontier = course.stops ? new_frontier(self->sweep, course) : NULL;
  self->is_too_wide = !self->frontier;
  return self->frontier;
}

static void end_frontier(PartSearch *self) {
  self->is_too_wide = true;
  if (frontier_place(self->frontier) < self->system->sets) {
    release(self->sweep);
    return;
  }
  consider(self, traced_stops(self->frontier));
  self->bound = most_of(self) + 1;
}

bool visit_part(PartSearch *self, int64_t work) {
  int32_t needs = self->system->adjacent.count - self->system->sets;
  BEGIN;
  /* 1. A first cover, and the fractional bound. */
  if (!self->visits++) {
    while (self->moves++ < FIRST_MOVES * needs && !self->best.length && moves(self)) PAUSE(0);
    if (uses(ctx, NA_SHORTCUT_LOCAL_SEARCH)) FINISH;
  }
  self->turn_end = ctx->work + work / BRANCHING_SHARE;
  while (ctx->work < self->turn_end && moves(self)) PAUSE(0);
  if (!self->worth && uses(ctx, NA_SHORTCUT_FRACTIONAL) && !is_solved(self)) {
    AWAIT(bound_fractionally(self->context->fractional, root_query(self->context, most_of(self))));
    keep_root(self);
  }
  if (is_solved(self)) FINISH;

  /* 2. Branch and bound, from where the last visit left it. */
  if (self->visits == (uses(ctx, NA_SHORTCUT_SMALL_CASES) ? VISITS_BEFORE_CUTS + 1 : 2) &&
      !has_large_sets(self) && uses(ctx, NA_SHORTCUT_CUTS))
    start_cutting(self);
  RETURN_IF_FAILED;
  lower_most(self->branching, most_of(self));
  self->turn_end = ctx->work + work / (ctx->favours_finding ? FINDING_SHARE : 1);
  AWAIT_TURN(self->turn_end, self->is_finished, branch_for_cover(self->branching));
  consider(self, best_cover(self->branching));
  self->bound = MAX(self->bound, cover_bound(self->branching));

  /* 3. The frontier programme. */
  if (is_solved(self) || ctx->favours_finding || !has_frontier(self)) FINISH;
  self->turn_end = ctx->work + work;
  AWAIT_TURN(self->turn_end, self->is_finished, run_frontier(self->frontier));
  if (self->is_finished) end_frontier(self);
  END;
}
