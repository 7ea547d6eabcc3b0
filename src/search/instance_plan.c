#include "search/instance_plan.h"

#include "search/relax/primal_dual.h"

enum { MOST_FOR_DUAL_BOUNDS = 100000 /* variables */, MOST_WEIGHT = 1 << 30 };

typedef struct {
  const Instance *instance;
  const int32_t *order, *dual;
  Word *bit_of;    /* for each vertex */
  int32_t *passed; /* for a variable 1 or 0, and for a need how many of its variables */
  BitPool bits;
} Planner;

static Word bit_for(Planner *self, int32_t vertex) {
  if (!self->bit_of[vertex]) self->bit_of[vertex] = claim_bit(&self->bits);
  return self->bit_of[vertex];
}

static Stage plan_stage(Planner *self, int32_t variable) {
  const Instance *instance = self->instance;
  Stage stage = {.barred_by = self->bit_of[variable], .pieces = weight_of(instance, variable)};
  self->passed[variable] = 1;
  FOR_EACH (need, needs_of(instance, variable)) {
    stage.sets |= bit_for(self, need);
    self->passed[need]++;
    if (self->passed[need] == list_at(&instance->adjacent, need).length)
      stage.required |= self->bit_of[need];
  }
  FOR_EACH (rival, rivals_of(instance, variable))
    if (!self->passed[rival]) stage.sets |= bit_for(self, rival);
  stage.expires = stage.barred_by | stage.required;
  return stage;
}

static int32_t dual_of(const Planner *self, int32_t need) {
  return self->dual[need - self->instance->variables] / (ONE >> DUAL_BITS);
}

/* How far the dual values of the variable's needs add up to more than its weight of 1. */
static int32_t excess_of(const Planner *self, int32_t variable) {
  int32_t load = 0;
  FOR_EACH (need, needs_of(self->instance, variable)) load += dual_of(self, need);
  return MAX(0, load - (1 << DUAL_BITS));
}

/* The pieces still to come are at least the dual values of the unmet needs, less the excesses of
 * the later variables. */
static void plan_dual_bounds(const Planner *self, FrontierPlan *plan) {
  const Instance *instance = self->instance;
  ASSERT(plan->most <= MOST_FOR_DUAL_BOUNDS);
  DualBound now = {plan->most << DUAL_BITS, {0}};
  plan->dual_bounds = NEW(plan->stages, DualBound, plan->length);
  for (int32_t vertex = 0; vertex < instance->adjacent.count; vertex++)
    now.allowance +=
        vertex < instance->variables ? excess_of(self, vertex) : -dual_of(self, vertex);
  for (int32_t place = 0; plan->dual_bounds && place < plan->length; place++) {
    now.allowance -= excess_of(self, self->order[place]);
    FOR_EACH (need, needs_of(instance, self->order[place])) {
      bool expires = plan->stages[place].expires & self->bit_of[need];
      now.dual[lowest_bit(self->bit_of[need])] = (int16_t)(expires ? 0 : dual_of(self, need));
      now.allowance += expires ? dual_of(self, need) : 0;
    }
    plan->dual_bounds[place] = now;
  }
}

/* False if the states would be too wide, or a need has no stage at which to be required. */
static bool plan_stages(Planner *self, FrontierPlan *plan, int32_t widest) {
  const Instance *instance = self->instance;
  int64_t room = instance->sense * total_value(instance, (Span){self->order, plan->length});
  if (instance->sense == COVERING && room > MOST_WEIGHT) return false;
  for (int32_t place = 0; place < plan->length; place++) {
    Stage stage = plan_stage(self, self->order[place]);
    if (self->bits.overflowed || bit_count(self->bits.in_use) > widest) return false;
    self->bits.in_use &= ~stage.expires;
    room -= stage.pieces;
    stage.room = (int32_t)MIN(room, MOST_WEIGHT);
    plan->stages[place] = stage;
  }
  for (int32_t need = instance->variables; need < instance->adjacent.count; need++)
    if (!self->passed[need]) return false;
  return true;
}

FrontierPlan plan_instance(const void *owner, const Instance *instance, const int32_t *order,
                           int32_t widest, int64_t most, const int32_t *dual) {
  FrontierPlan plan = {.length = instance->variables, .most = (int32_t)MIN(most, MOST_WEIGHT)};
  Planner planner = {.instance = instance, .order = order, .dual = dual};
  plan.stages = NEW(owner, Stage, plan.length);
  planner.bit_of = NEW(plan.stages, Word, instance->adjacent.count);
  planner.passed = NEW(plan.stages, int32_t, instance->adjacent.count);
  if (!planner.passed || !plan_stages(&planner, &plan, widest)) {
    release(plan.stages);
    return (FrontierPlan){0};
  }
  if (dual && !instance->weight && plan.length <= MOST_FOR_DUAL_BOUNDS)
    plan_dual_bounds(&planner, &plan);
  return plan;
}
