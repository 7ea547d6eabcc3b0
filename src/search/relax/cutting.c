#include "search/relax/cutting.h"

#include "search/tuning.h"

Query query_at(const Cutting *self, int32_t depth, Span living, int64_t target) {
  if (depth || !self) return (Query){living, target, NODE_ITERATIONS, NODE_PATIENCE};
  return (Query){living, target, self->window ? PASS_ITERATIONS : ROOT_ITERATIONS, ROOT_PATIENCE};
}

bool should_cut(Cutting *self, Rows *rows, int64_t distance) {
  if (!self->window) return false;
  drop_idle_cuts(rows);
  self->passes++;
  self->idle_passes++;
  if (distance < self->distance - self->distance / PROGRESS_SHARE) {
    self->distance = distance;
    self->idle_passes = 0;
  }
  if (self->idle_passes == IDLE_PASSES) {
    self->idle_passes = 0;
    self->window = self->window < LAST_WINDOW ? 2 * self->window : 0;
  }
  return self->window;
}
