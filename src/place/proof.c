#include "place/proof.h"

typedef struct {
  Lists groups;
  int64_t group, member;
} GroupOutput;

bool output_groups(Task *task, const Placing *placing) {
  FRAME(GroupOutput, task);
  BEGIN;
  if (placing->proof.group_of) {
    AWAIT(lists_by_label(self, &self->groups, placing->proof.group_of, placing->graph->count,
                         placing->graph->count));
    for (; self->group < self->groups.count; self->group++) {
      Span group = list_at(&self->groups, (int32_t)self->group);
      FOR_EACH (vertex, group) push_square(task, &task->groups, placing->graph->squares[vertex]);
      if (group.length) push_square(task, &task->groups, 0);
      PAUSE(2 + 6 * group.length);
    }
    ASSERT(failed(ctx) || task->groups.length == 2 * (placing->graph->count + placing->added));
  } else if (placing->proof.layout) {
    for (; self->group < placing->added; self->group++) {
      for (self->member = 0; self->member < placing->proof.group_size; self->member++) {
        push_square(task, &task->groups, placing->proof.layout(placing, self->group, self->member));
        PAUSE(40);
      }
      push_square(task, &task->groups, 0);
    }
  }
  END;
}
