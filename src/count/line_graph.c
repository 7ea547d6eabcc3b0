#include "count/line_graph.h"

typedef struct {
  const Component *component;
  const Needs *needs;
  Board board;
  bool swaps_families;
  int32_t number[2 * MOST_LINE_LABELS]; /* of each orbit's first line, from 1 */
  LineGraph *graph;
} Builder;

static bool stays_on_lines(const Instance *instance, int32_t vertex, Span others) {
  FOR_EACH (other, others)
    if (instance->line_of[0][other] != instance->line_of[0][vertex] &&
        instance->line_of[1][other] != instance->line_of[1][vertex])
      return false;
  return true;
}

static bool has_only_lines(const Instance *instance, Span members) {
  FOR_EACH (vertex, members)
    if (!stays_on_lines(instance, vertex, list_at(&instance->adjacent, vertex)) ||
        !stays_on_lines(instance, vertex, conflicts_of(instance, vertex)))
      return false;
  return true;
}

static bool is_member(const Component *component, int32_t vertex) {
  const int32_t *label = component->counting->components->label;
  return vertex >= 0 && (component->symmetry || label[vertex] == label[component->members.at[0]]);
}

/* Lines are labelled through both families. */
static int32_t line_through(const Builder *self, int32_t cell, int32_t family) {
  int32_t vertex = MAX(self->needs->set_on[cell], self->needs->need_on[cell]);
  return family * MOST_LINE_LABELS + self->needs->instance.line_of[family][vertex];
}

/* The number of the orbit of the cell's line, or -1 if there are too many. */
static int32_t number_line(Builder *self, int32_t cell, int32_t family) {
  int32_t own = line_through(self, cell, family);
  int32_t first = own;
  int32_t returns = 0;
  for (int32_t turn = 0; turn < LONGEST_ORBIT; turn++) {
    cell = image_of_cell(self->board, self->component->symmetry, cell);
    family ^= self->swaps_families;
    first = MIN(first, line_through(self, cell, family));
    returns += line_through(self, cell, family) == own;
  }
  LineGraph *graph = self->graph;
  ASSERT(returns);
  if (!self->number[first] && graph->count < MOST_LINES) {
    graph->family[graph->count] = first / MOST_LINE_LABELS;
    graph->copies[graph->count] = LONGEST_ORBIT / returns;
    self->number[first] = ++graph->count;
  }
  return self->number[first] - 1;
}

/* Does so only from the orbit's first cell. False if there are too many lines. */
static bool add_crossing(Builder *self, int32_t cell) {
  Orbit orbit = orbit_of_cell(self->board, self->component->symmetry, cell);
  Crossing crossing = {.is_need = is_member(self->component, self->needs->need_on[cell])};
  for (int32_t family = 0; family < 2; family++) {
    FOR_EACH (other, span_of_orbit(&orbit)) {
      if (other < cell) return true;
      crossing.takes_two[family] |=
          other != cell && line_through(self, other, family) == line_through(self, cell, family);
    }
    crossing.lines[family] = number_line(self, cell, family);
    if (crossing.lines[family] < 0) return false;
  }
  bool is_barred =
      self->needs->instance.conflicts.first && (crossing.takes_two[0] || crossing.takes_two[1]);
  if (is_member(self->component, self->needs->set_on[cell]) && !is_barred)
    crossing.pieces = orbit.length;
  PUSH(self->graph, self->graph->crossings, crossing);
  return true;
}

LineGraph *new_line_graph(const void *owner, const Component *component) {
  const Problem *problem = component->counting->task->problem;
  const Needs *needs = component->counting->needs;
  if (!needs->instance.line_of[0]) return NULL;
  bool swaps_families = image_of_family(&problem->shape, component->symmetry, 0) == 1;
  for (int32_t family = 0; family < 2; family++)
    if (image_of_family(&problem->shape, component->symmetry, family) != (family ^ swaps_families))
      return NULL;
  Builder self = {.component = component,
                  .needs = needs,
                  .board = problem->board,
                  .swaps_families = swaps_families,
                  .graph = NEW(owner, LineGraph, 1)};
  if (!self.graph) return NULL;
  FOR_EACH (vertex, component->members) {
    int32_t cell = cell_of(self.board, needs->squares[vertex]);
    bool is_done = vertex != needs->set_on[cell] && is_member(component, needs->set_on[cell]);
    if (!is_done && !add_crossing(&self, cell)) return NULL;
  }
  return has_only_lines(&needs->instance, component->members) ? self.graph : NULL;
}
