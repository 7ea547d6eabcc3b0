#include "search/node.h"

#include "search/tuning.h"

Workspace *new_workspace(const void *owner, const Instance *instance,
                         const struct Techniques *techniques, int64_t *nodes) {
  Workspace *self = NEW(owner, Workspace, 1);
  Position *position = new_position(self, instance);
  Rows *rows = new_rows(self, instance);
  if (!rows) return NULL;
  *self = (Workspace){.techniques = techniques, .position = position, .rows = rows, .nodes = nodes};
  self->fractional = new_fractional(self, position, rows);
  self->all = new_range(self, instance->adjacent.count);
  self->prospects = NEW(self, Prospect, instance->quota ? instance->variables : 0);
  self->ranked = NEW(self, int64_t, instance->quota ? instance->variables : 0);
  self->scratch = NEW(self, int32_t, instance->adjacent.count);
  return self->scratch ? self : NULL;
}

bool relax_root(Workspace *workspace, int64_t target) {
  Span variables = {workspace->all.at, workspace->position->instance->variables};
  return bound_fractionally(workspace->fractional,
                            (Query){variables, target, ROOT_ITERATIONS, ROOT_PATIENCE});
}

void record_solution(Node *node, Span more) {
  int64_t value = node->position->value + total_value(node->position->instance, more);
  ASSERT(node->aim != EVERY && value <= node->bound);
  if (value <= node->bar) return;
  node->best.length = 0;
  FOR_EACH (variable, taken_since(node->position, node->start)) append(&node->best, variable);
  FOR_EACH (variable, more) append(&node->best, variable);
  node->has_best = true;
  node->best_value = value;
  node->bar = node->aim == FIRST ? UNBOUNDED : value;
}
