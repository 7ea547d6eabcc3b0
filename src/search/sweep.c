#include "search/sweep.h"

#include <string.h>

#include "search/instance_plan.h"
#include "search/narrowing.h"
#include "search/tuning.h"

typedef struct Sweep {
  Subproblem *subproblem;
  Narrowing *narrowing;
  int32_t orders_tried, turns, passed_before;
  int64_t turn_end;
  bool has_finished;

  /* Of the last programme to start. It is NULL if it has given way, or was too wide. */
  Frontier *frontier;
  int32_t *order;
  double states;
  int64_t most; /* the heaviest solution that it allows */
} Sweep;

typedef struct {
  Ints places;
  Lists order;
} Starting;

/* Resumable. */
static bool start_narrowing(Sweep *sweep) {
  FRAME(Starting, sweep);
  const Subproblem *subproblem = sweep->subproblem;
  const Structure *structure = &subproblem->parent->structure;
  int32_t count = subproblem->instance->variables;
  BEGIN;
  for (int32_t i = 0; i < count; i++)
    push_int(self, &self->places,
             structure->along ? structure->along[subproblem->origin.at[i]] : 0);
  AWAIT(lists_by_label(self, &self->order, self->places.at, count, structure->length + 1));
  sweep->order = NEW(sweep, int32_t, count);
  sweep->narrowing = new_narrowing(sweep, subproblem->instance, self->order.items);
  END;
}

static bool wants_another_order(const Sweep *self) {
  int64_t excess = narrowest_order(self->narrowing).width - self->subproblem->parent->techniques->widest_frontier;
  return !self->orders_tried || (context_of(self)->work < self->turn_end && excess * self->orders_tried <= NARROWING_HOPE);
}

/* A lighter cover or a narrower order makes the programme far shorter, so it then starts again. */
static void renew_frontier(Sweep *self) {
  const Subproblem *subproblem = self->subproblem;
  const Instance *instance = subproblem->instance;
  int32_t widest = subproblem->parent->techniques->widest_frontier;
  int64_t most = instance->sense == PACKING ? subproblem->range.most : -next_value(subproblem);
  Order order = narrowest_order(self->narrowing);
  bool is_shorter =
      most != self->most || !self->states || order.states * RESTART_GAIN < self->states;
  if (!is_shorter || order.width > widest) return;
  release(self->frontier);
  memcpy(self->order, order.variables, (size_t)instance->variables * sizeof *self->order);
  FrontierPlan plan = plan_instance(self, instance, self->order, widest, most, subproblem->dual);
  plan.sizes = instance->sense == PACKING ? SUM_ONLY : SMALLEST_ONLY;
  plan.traces = true;
  self->frontier = new_frontier(self, plan);
  self->most = most;
  self->states = order.states;
}

static void end_frontier(Sweep *self) {
  Subproblem *subproblem = self->subproblem;
  if (has_passed_all(self->frontier)) {
    Span items = traced_items(self->frontier, self->order);
    adopt_solution(subproblem, solution_of(subproblem->instance, items));
    note_bound(subproblem, subproblem->standing.value);
  }
  release(self->frontier);
  self->frontier = NULL;
}

/* Unlike the tree, the programme shows how fast it is getting on. */
static bool deserves_turn(const Sweep *self) {
  int32_t passed = stages_passed(self->frontier);
  int32_t left = self->subproblem->instance->variables - passed;
  return !self->turns ||
         (int64_t)(passed - self->passed_before) * (TURNS_TO_FINISH - self->turns) >= left;
}

bool sweep_awhile(Subproblem *subproblem) {
  if (!subproblem->sweep) subproblem->sweep = NEW(subproblem, Sweep, 1);
  Sweep *self = subproblem->sweep;
  if (!self) return false;
  BEGIN;
  self->subproblem = subproblem;
  if (!self->narrowing) AWAIT(start_narrowing(self));
  self->turn_end = ctx->work + subproblem->visit.work / NARROWING_SHARE;
  for (; !failed(ctx) && wants_another_order(self); self->orders_tried++)
    AWAIT(try_another_order(self->narrowing));
  RETURN_IF_FAILED;
  renew_frontier(self);
  for (self->turns = 0; self->frontier && deserves_turn(self); self->turns++) {
    self->turn_end = ctx->work + subproblem->visit.work;
    self->passed_before = stages_passed(self->frontier);
    AWAIT_TURN(self->turn_end, self->has_finished, run_frontier(self->frontier));
    if (self->has_finished) end_frontier(self);
  }
  END;
}
