/* A pass goes through the last order backward, but lets a variable jump the queue if it widens the
 * state less than those ahead of it. That clears each pocket between holes before it moves on. */
#include "search/narrowing.h"

#include <string.h>

#include "base/numbers.h"
#include "base/resume.h"
#include "search/tuning.h"

struct Narrowing {
  const Instance *instance;
  int32_t *queue, *best_queue;
  Order now, best;
  int32_t passes, place, width;
  int32_t eagerness; /* the places that a bit of width is worth */
  Random random;
  int32_t *growth; /* of the width, if a variable came next */
  int32_t *left;   /* of a need's variables; for a variable, 1 until it or a rival has passed */
};

Narrowing *new_narrowing(const void *owner, const Instance *instance, const int32_t *start) {
  Narrowing *self = NEW(owner, Narrowing, 1);
  if (!self) return NULL;
  self->instance = instance;
  self->queue = NEW(self, int32_t, instance->variables);
  self->best_queue = NEW(self, int32_t, instance->variables);
  self->growth = NEW(self, int32_t, instance->variables);
  self->left = NEW(self, int32_t, instance->adjacent.count);
  if (!self->left) return NULL;
  memcpy(self->queue, start, (size_t)instance->variables * sizeof *start);
  return self;
}

Order narrowest_order(const Narrowing *self) { return self->best; }

static void start_pass(Narrowing *self) {
  const Instance *instance = self->instance;
  int32_t count = instance->variables;
  for (int32_t vertex = 0; vertex < instance->adjacent.count; vertex++)
    self->left[vertex] = vertex < count ? 1 : list_at(&instance->adjacent, vertex).length;
  for (int32_t variable = 0; variable < count; variable++)
    self->growth[variable] =
        needs_of(instance, variable).length + rivals_of(instance, variable).length;
  for (int32_t need = count; need < instance->adjacent.count; need++)
    if (self->left[need] == 1) self->growth[*list_at(&instance->adjacent, need).at]--;
  if (self->now.states > DRIFT * self->best.states)
    memcpy(self->queue, self->best_queue, (size_t)count * sizeof *self->queue);
  for (int32_t i = 0; self->passes && i < count / 2; i++)
    SWAP(int32_t, self->queue[i], self->queue[count - 1 - i]);
  self->eagerness =
      self->passes ? LEAST_EAGERNESS + random_below(&self->random, EAGERNESS_SPREAD) : 0;
  self->now = (Order){.variables = self->best_queue};
  self->width = 0;
  context_of(self)->work += 4 * instance->adjacent.count;
}

static int32_t bring_forward(Narrowing *self) {
  int32_t *queue = self->queue + self->place;
  int32_t reach = MIN(self->instance->variables - self->place, self->eagerness ? QUEUE_REACH : 1);
  int32_t least = INT32_MAX;
  int32_t best = 0;
  for (int32_t i = 0; i < reach; i++) {
    int32_t score = self->growth[queue[i]] * self->eagerness + i;
    best = score < least ? i : best;
    least = MIN(least, score);
  }
  int32_t variable = queue[best];
  memmove(queue + 1, queue, (size_t)best * sizeof *queue);
  queue[0] = variable;
  context_of(self)->work += reach + 20;
  return variable;
}

static void lessen_growth(Narrowing *self, Span variables) {
  FOR_EACH (variable, variables) self->growth[variable]--;
  context_of(self)->work += variables.length;
}

/* False if it had been. From now on, no rival of it claims a bit for it. */
static bool reach_variable(Narrowing *self, int32_t variable) {
  if (!self->left[variable]) return false;
  self->left[variable] = 0;
  lessen_growth(self, rivals_of(self->instance, variable));
  return true;
}

static void pass_variable(Narrowing *self, int32_t variable) {
  const Instance *instance = self->instance;
  self->width += self->growth[variable];
  self->now.width = MAX(self->now.width, self->width);
  self->now.states += (double)((uint64_t)(self->width & 1 ? 7 : 5) << MIN(self->width, 120) / 2);
  FOR_EACH (need, needs_of(instance, variable)) {
    Span sets = list_at(&instance->adjacent, need);
    if (self->left[need] == sets.length) lessen_growth(self, sets);
    self->left[need]--;
    if (self->left[need] == 1) lessen_growth(self, sets);
  }
  reach_variable(self, variable);
  FOR_EACH (rival, rivals_of(instance, variable))
    if (reach_variable(self, rival)) self->growth[rival]--;
}

bool try_another_order(Narrowing *self) {
  int32_t count = self->instance->variables;
  BEGIN;
  start_pass(self);
  for (self->place = 0; self->place < count; self->place++) {
    pass_variable(self, bring_forward(self));
    PAUSE(20);
  }
  ASSERT(!self->width);
  if (!self->passes++ || self->now.states < self->best.states) {
    self->best = self->now;
    memcpy(self->best_queue, self->queue, (size_t)count * sizeof *self->queue);
  }
  END;
}
