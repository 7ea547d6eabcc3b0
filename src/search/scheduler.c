#include "search/scheduler.h"

#include "search/tuning.h"

typedef struct {
  Standing standing;
  Subproblem *subproblem; /* NULL before the first visit and once it is solved */
} Slot;

struct Scheduler {
  Parent parent;
  Position *position;
  Span all;
  Components *components;
  Slot *slots; /* one for each component */
  int32_t next, rounds, unsolved;

  /* Over what the reductions took and every component, but for the values that are not known. */
  Standing sum;
  int32_t without_solution;
  bool is_infeasible;
};

Scheduler *new_scheduler(const void *owner, const Instance *instance, const Techniques *techniques,
                         Structure structure, int64_t *nodes) {
  Scheduler *self = NEW(owner, Scheduler, 1);
  if (!self) return NULL;
  self->parent = (Parent){instance, techniques, structure, nodes, NULL, NULL};
  self->parent.in_best = NEW(self, bool, instance->variables);
  self->position = new_position(self, instance);
  self->all = new_range(self, instance->adjacent.count);
  self->components = NEW(self, Components, 1);
  return self->components ? self : NULL;
}

Standing standing_of(const Scheduler *self) {
  if (self->is_infeasible) return (Standing){-UNBOUNDED, -UNBOUNDED};
  return (Standing){self->without_solution ? -UNBOUNDED : self->sum.value, self->sum.bound};
}

const bool *best_solution(const Scheduler *self) { return self->parent.in_best; }
int32_t rounds_made(const Scheduler *self) { return self->rounds; }

static bool is_solved(Standing standing) { return standing.value == standing.bound; }

/* Adds a component's standing to the sums, or with a `sign` of -1 takes it out. */
static void count_in(Scheduler *self, Standing standing, int32_t sign) {
  self->is_infeasible |= standing.bound == -UNBOUNDED;
  if (self->is_infeasible) return;
  self->unsolved += sign * !is_solved(standing);
  self->sum.bound += sign * standing.bound;
  if (standing.value == -UNBOUNDED) self->without_solution += sign;
  else self->sum.value += sign * standing.value;
}

static void start_slots(Scheduler *self) {
  const Lists *members = &self->components->members;
  self->slots = NEW(self, Slot, members->count);
  self->parent.local = self->components->local;
  self->is_infeasible = self->position->is_infeasible;
  self->sum = (Standing){self->position->value, self->position->value};
  FOR_EACH (variable, taken_since(self->position, (Checkpoint){0}))
    self->parent.in_best[variable] = true;
  for (int32_t i = 0; self->slots && i < members->count; i++) {
    self->slots[i].standing = first_standing(self->position, list_at(members, i));
    count_in(self, self->slots[i].standing, 1);
  }
}

/* Moves on to an unsolved component, which may be the present one. */
static void skip_solved(Scheduler *self) {
  int32_t count = self->components->members.count;
  while (self->unsolved && (self->next == count || is_solved(self->slots[self->next].standing))) {
    self->rounds += self->next == count;
    self->next = (self->next + 1) % (count + 1);
    context_of(self)->work += 2;
  }
}

/* What the component must reach for the whole to beat `bar`, and to reach `goal`. While it has no
 * solution, any is enough: the whole has none until each component has. */
static Visit plan_visit(const Scheduler *self, const Subproblem *subproblem, int64_t bar,
                        int64_t goal) {
  Standing own = self->slots[self->next].standing;
  int64_t work = (int64_t)self->parent.techniques->first_visit_work * subproblem->origin.length;
  return (Visit){.work = MIN(LONGEST_VISIT_WORK, work << MIN(self->rounds, 20)),
                 .bar = MAX(-UNBOUNDED, bar - (self->sum.bound - own.bound)),
                 .goal = own.value == -UNBOUNDED  ? subproblem->range.least
                         : self->without_solution ? UNBOUNDED
                                                  : goal - (self->sum.value - own.value)};
}

static void note_visit(Scheduler *self, Slot *slot) {
  Standing now = slot->subproblem->standing;
  ASSERT(now.value >= slot->standing.value && now.bound <= slot->standing.bound);
  count_in(self, slot->standing, -1);
  count_in(self, now, 1);
  slot->standing = now;
  if (!is_solved(now)) return;
  release(slot->subproblem);
  slot->subproblem = NULL;
}

bool advance_search(Scheduler *self, int64_t bar, int64_t goal) {
  Slot *slot = self->slots ? &self->slots[self->next] : NULL;
  BEGIN;
  if (!self->slots) {
    /* A subproblem with a quota is the whole instance, and leaves any reducing to its tree. */
    if (!self->parent.instance->quota)
      AWAIT(reduce(self->position, self->all, &self->parent.techniques->at_root));
    AWAIT(split_position(self->components, self->position));
    start_slots(self);
  } else if (self->unsolved) {
    if (!slot->subproblem)
      slot->subproblem = new_subproblem(
          self, &self->parent, list_at(&self->components->members, self->next), slot->standing);
    AWAIT(visit_subproblem(slot->subproblem, plan_visit(self, slot->subproblem, bar, goal)));
    note_visit(self, slot);
    self->next++;
  }
  if (!failed(ctx) && !self->is_infeasible) skip_solved(self);
  END;
}

bool search_toward(Scheduler *scheduler, int64_t goal, int64_t work) {
  FRAME(int64_t, scheduler); /* the work at which to stop */
  BEGIN;
  *self = ctx->work + work;
  do AWAIT(advance_search(scheduler, goal - 1, goal));
  while (standing_of(scheduler).value < goal && standing_of(scheduler).bound >= goal &&
         ctx->work < *self);
  END;
}
