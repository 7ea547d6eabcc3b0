#include "count/counting.h"

#include "search/position.h"

enum { MOST_FACTORS = 100000 };

typedef struct {
  Position *position;
} Splitting;

bool want_components(Counting *counting) {
  if (counting->scratch) return true;
  FRAME(Splitting, counting);
  BEGIN;
  counting->components = NEW(counting, Components, 1);
  if (counting->needs) self->position = new_position(self, &counting->needs->instance);
  if (counting->needs) AWAIT(split_position(counting->components, self->position));
  if (counting->graph) AWAIT(find_components(counting->components, counting->graph));
  if (counting->graph) AWAIT(partition_graph(counting, &counting->partition, counting->graph));
  counting->scratch = new_unset(counting, vertices_of(counting));
  END;
}

Component *new_component(const void *owner, Counting *counting, Span members,
                         const int32_t *local) {
  Component *self = NEW(owner, Component, 1);
  if (self)
    *self = (Component){.counting = counting,
                        .graph = counting->graph,
                        .members = members,
                        .local = local,
                        .sum_suffices = counting->add == NA_ADD_ANY,
                        .share = {0, 1}};
  return self;
}

Partition within_component(const void *owner, const Component *component, const Partition *whole) {
  Partition part = {0, NEW(owner, int32_t, component->members.length)};
  if (!part.of) return part;
  FOR_EACH (vertex, component->members) {
    int32_t *number = &component->counting->scratch[whole->of[vertex]];
    if (*number < 0) *number = part.count++;
    part.of[component->local[vertex]] = *number;
  }
  FOR_EACH (vertex, component->members) component->counting->scratch[whole->of[vertex]] = -1;
  return part;
}

bool is_search_cheaper(const Component *component, double work) {
  double cost = words_for(component->members.length);
  for (int32_t k = 1; k < component->tally.most && cost < work; k++)
    cost = cost * component->members.length / k;
  return cost < work && uses(context_of(component), NA_SHORTCUT_SMALL_CASES);
}

void report_divisible(Counting *counting) {
  Task *task = counting->task;
  task->figures[NA_FIGURE_DIVISIBLE] = true;
  counting->is_shared = true;
  if (counting->optimum.length) output_list(task, NA_RECORD_ARRANGEMENT);
  FOR_EACH (vertex, span_of(counting->optimum))
    output_square(task, counting->graph->squares[vertex]);
}

void report_fraction(const Component *component, double fraction) {
  if (component->symmetry) return;
  component->counting->task->figures[NA_FIGURE_FRACTION] =
      (component->counted_before + component->members.length * fraction) /
      vertices_of(component->counting);
}

/* A prime number of turns has no factor in common with the stride or with a number of shares, and
 * the golden ratio spreads them most evenly. */
Scatter scatter_of(int64_t tasks) {
  int64_t turns = MAX(tasks, 2);
  for (int64_t factor = 2; factor * factor <= turns; factor++) {
    if (turns % factor) continue;
    turns++;
    factor = 1;
  }
  return (Scatter){tasks, turns, turns * 618034 / 1000000};
}

bool require_few_factors(Context *ctx, int64_t factors) {
  return factors <= MOST_FACTORS ||
         fail(ctx, NA_STATUS_LIMIT, SAY(PAST_FACTORS, factors, MOST_FACTORS));
}
