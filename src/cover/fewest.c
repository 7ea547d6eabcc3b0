/* Reduces the set system, splits what is left into parts, and visits the unsolved ones in rounds of
 * growing length. The cover and the bound are sums over them. */
#include "cover/fewest.h"

#include "search/cover/part.h"
#include "search/cover/reduce.h"
#include "search/tuning.h"

typedef struct {
  SetSystem *system; /* owns the search; NULL before the first visit and once it is solved */
  PartSearch *search;
  int32_t best_count, bound; /* the first is 0 while there is no cover */
} Part;

typedef struct {
  Position *position;
  CoverReduction *reduction;
  int32_t *all;
  Parts *split;
  Part *parts;
  bool *in_best;
  int32_t best_count, bound, uncovered_parts;
  int32_t part, round;
} Seeking;

Fewest *new_fewest(const void *owner, const Problem *problem) {
  Fewest *self = NEW(owner, Fewest, 1);
  Placing *placing = NEW(self, Placing, 1);
  if (!placing) return NULL;
  placing->problem = problem;
  self->placing = placing;
  return self;
}

bool want_needs(Fewest *self) {
  if (self->needs && !header_of(self->needs)->first_frame) return true;
  if (!self->needs) self->needs = NEW(self, Needs, 1);
  return self->needs && needs_of_problem(self->needs, self->placing->problem);
}

bool require_possible(const Fewest *self) {
  Context *ctx = context_of(self);
  if (self->is_possible) return true;
  if (self->needs->uncoverable)
    return fail(ctx, NA_STATUS_IMPOSSIBLE, "There is no cover, since no piece can %s %q.",
                self->placing->problem->goal == NA_GOAL_COVER_TOTAL ? "attack"
                                                                    : "stand on or attack",
                self->needs->uncoverable);
  return fail(ctx, NA_STATUS_IMPOSSIBLE, "There is no cover in which no piece attacks another.");
}

static void publish(const Seeking *self, Fewest *fewest) {
  Placing *placing = fewest->placing;
  placing->bound = self->bound;
  if (self->uncovered_parts || (placing->answered && self->best_count >= placing->added) ||
      !RESERVE(placing, placing->best, self->best_count) ||
      !RESERVE(fewest, fewest->best, self->best_count))
    return;
  placing->answered = true;
  placing->added = self->best_count;
  placing->best.length = fewest->best.length = 0;
  for (int32_t set = 0; set < fewest->needs->system.sets; set++) {
    if (!self->in_best[set]) continue;
    add_square(placing, fewest->needs->squares[set]);
    fewest->best.at[fewest->best.length++] = set;
  }
  context_of(self)->work += fewest->needs->system.sets;
}

static void start_parts(Seeking *self, const SetSystem *system) {
  Span taken = {self->position->taken, self->position->taken_count};
  FOR_EACH (set, taken) self->in_best[set] = true;
  for (int32_t i = 0; i < self->split->members.count; i++) {
    Span members = list_at(&self->split->members, i);
    self->uncovered_parts += self->parts[i].bound = members.at[members.length - 1] >= system->sets;
  }
  self->best_count = taken.length;
  self->bound = taken.length + self->uncovered_parts;
}

static void start_part(Seeking *self, Fewest *fewest) {
  Part *part = &self->parts[self->part];
  if (part->system) return;
  part->system =
      system_of_part(self, self->split, self->part, self->position, &fewest->needs->system);
  if (part->system)
    part->search = new_part_search(part->system, part->system, &fewest->placing->nodes);
}

/* False if the part has no cover. */
static bool note_visit(Seeking *self) {
  Part *part = &self->parts[self->part];
  Span members = list_at(&self->split->members, self->part);
  Span best = best_in_part(part->search);
  if (best.length != part->best_count) {
    for (int32_t set = 0; set < part->system->sets; set++) self->in_best[members.at[set]] = false;
    FOR_EACH (set, best) self->in_best[members.at[set]] = true;
    self->uncovered_parts -= !part->best_count;
    self->best_count += best.length - part->best_count;
    part->best_count = best.length;
  }
  self->bound += bound_of_part(part->search) - part->bound;
  part->bound = bound_of_part(part->search);
  if (part->bound > part->system->sets) return false;
  ASSERT(!part->best_count || part->bound <= part->best_count);
  if (part->bound == part->best_count) release(part->system);
  return true;
}

static int64_t work_of_visit(const Seeking *self) {
  int64_t vertices = list_at(&self->split->members, self->part).length;
  return MIN(LONGEST_VISIT_WORK, FIRST_COVER_WORK * vertices << MIN(self->round, 20));
}

static bool seek(Fewest *fewest) {
  FRAME(Seeking, fewest);
  const SetSystem *system = &fewest->needs->system;
  int32_t count = system->adjacent.count;
  BEGIN;
  /* 1. Reduce. */
  self->position = new_position(self, &system->adjacent);
  self->all = NEW(self, int32_t, count);
  self->in_best = NEW(self, bool, system->sets);
  self->split = NEW(self, Parts, 1);
  self->reduction = NEW(self, CoverReduction, 1);
  RETURN_IF_FAILED;
  *self->reduction = (CoverReduction){.system = system, .largest_degree = COVER_REASON_DEGREE};
  for (int32_t vertex = 0; vertex < count; vertex++) self->all[vertex] = vertex;
  AWAIT(reduce_cover(self->reduction, self->position, (Span){self->all, count}));
  if (self->reduction->is_stuck) FINISH;

  /* 2. Split. */
  AWAIT(split_system(self->split, self->position, system));
  self->parts = NEW(self, Part, self->split->members.count);
  RETURN_IF_FAILED;
  start_parts(self, system);
  fewest->placing->method = "search";
  fewest->placing->proof.kind = NA_PROOF_SEARCH;

  /* 3. Visit. */
  for (; self->uncovered_parts || self->bound < self->best_count; self->round++) {
    for (self->part = 0; self->part < self->split->members.count; self->part++) {
      PAUSE(2);
      if (self->parts[self->part].bound == self->parts[self->part].best_count) continue;
      start_part(self, fewest);
      AWAIT(visit_part(self->parts[self->part].search, work_of_visit(self)));
      if (!note_visit(self)) FINISH;
      fewest->placing->bound = self->bound;
    }
    publish(self, fewest);
    fewest->has_tried = true;
  }
  publish(self, fewest);
  fewest->is_possible = true;
  END;
}

bool search_fewest(Fewest *self) { return want_needs(self) && seek(self); }

bool find_fewest(Fewest *self) {
  if (!self->needs && uses(context_of(self), NA_SHORTCUT_FORMULAS)) construct_cover(self->placing);
  if (failed(context_of(self))) return false;
  return self->placing->layout || (search_fewest(self) && require_possible(self));
}
