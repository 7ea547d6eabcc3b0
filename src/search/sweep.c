#include "search/sweep.h"

#include <string.h>

#include "base/resume.h"
#include "search/instance_plan.h"
#include "search/narrowing.h"
#include "search/tuning.h"

struct Sweep {
  const Instance *instance;
  int32_t widest;
  Narrowing *narrowing;
  int32_t orders_tried, turns, passed_before;
  int64_t turn_end;
  bool has_finished, has_outcome;
  Solution outcome;

  /* Of the last programme to start. It is NULL once it has ended or given way. */
  Frontier *frontier;
  int32_t *order;
  double states;
  int64_t most;
};

Sweep *new_sweep(const void *owner, const Instance *instance, const int32_t *start,
                 int32_t widest) {
  Sweep *self = NEW(owner, Sweep, 1);
  int32_t *order = NEW(self, int32_t, instance->variables);
  Narrowing *narrowing = new_narrowing(self, instance, start);
  if (!narrowing) return NULL;
  *self = (Sweep){instance, widest, narrowing, .order = order};
  return self;
}

const Solution *outcome_of_sweep(const Sweep *self) {
  return self->has_outcome ? &self->outcome : NULL;
}

static bool wants_another_order(const Sweep *self) {
  int64_t excess = narrowest_order(self->narrowing).width - self->widest;
  bool has_hope = excess * self->orders_tried <= NARROWING_HOPE;
  return !self->orders_tried || (has_hope && context_of(self)->work < self->turn_end);
}

/* A lighter cover or a narrower order makes the programme far shorter, so it then starts again. */
static void renew_frontier(Sweep *self, int64_t most, const int32_t *dual) {
  const Instance *instance = self->instance;
  Order order = narrowest_order(self->narrowing);
  bool is_shorter =
      most != self->most || !self->states || order.states * RESTART_GAIN < self->states;
  if (!is_shorter || order.width > self->widest) return;
  release(self->frontier);
  memcpy(self->order, order.variables, (size_t)instance->variables * sizeof *self->order);
  FrontierPlan plan = plan_instance(self, instance, self->order, self->widest, most, dual);
  plan.sizes = instance->sense == PACKING ? SUM_ONLY : SMALLEST_ONLY;
  plan.traces = true;
  self->frontier = new_frontier(self, plan);
  self->most = most;
  self->states = order.states;
}

/* One that has passed all its stages stays, since it holds the outcome. */
static void end_frontier(Sweep *self) {
  self->has_outcome = has_passed_all(self->frontier);
  if (self->has_outcome)
    self->outcome = solution_of(self->instance, traced_items(self->frontier, self->order));
  else release(self->frontier);
  self->frontier = NULL;
}

/* Unlike the tree, the programme shows how fast it is getting on. */
static bool deserves_turn(const Sweep *self) {
  int32_t passed = stages_passed(self->frontier);
  int64_t in_reach = (int64_t)(passed - self->passed_before) * (TURNS_TO_FINISH - self->turns);
  return !self->turns || passed + in_reach >= self->instance->variables;
}

bool sweep_awhile(Sweep *self, int64_t work, int64_t most, const int32_t *dual) {
  BEGIN;
  self->turn_end = ctx->work + work / NARROWING_SHARE;
  for (; wants_another_order(self); self->orders_tried++) AWAIT(try_another_order(self->narrowing));
  renew_frontier(self, most, dual);
  for (self->turns = 0; self->frontier && deserves_turn(self); self->turns++) {
    self->turn_end = ctx->work + work;
    self->passed_before = stages_passed(self->frontier);
    AWAIT_TURN(self->turn_end, self->has_finished, run_frontier(self->frontier));
    if (self->has_finished) end_frontier(self);
  }
  END;
}
