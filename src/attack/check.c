/* The conflicts among the given pieces and, for NA_TASK_CHECK, how many empty squares they attack.
 */
#include "attack/conflicts.h"
#include "model/task.h"

typedef struct {
  Conflicts *found;
  int32_t listed;
} Check;

bool check_task(Task *task) {
  FRAME(Check, task);
  const Problem *problem = task->problem;
  BEGIN;
  self->found = NEW(self, Conflicts, 1);
  RETURN_IF_FAILED;
  self->found->wanted = option(task, NA_OPTION_LIMIT);
  self->found->with_count = task->kind == NA_TASK_CHECK;
  AWAIT(find_conflicts(self->found, problem));
  output_list(task, NA_RECORD_CONFLICTS);
  for (; self->listed < MIN(self->found->pairs.length, self->found->wanted); self->listed++) {
    output_square(task, attacker_in(problem, self->found->pairs.at[self->listed]));
    output_square(task, target_in(problem, self->found->pairs.at[self->listed]));
    PAUSE(15);
  }
  if (task->kind != NA_TASK_CHECK) FINISH;
  int64_t empty = area_of(problem->board) - problem->marks.length;
  OUTPUT_RECORD(task, (NaAttacked){.head.kind = NA_RECORD_ATTACKED,
                                   .attacked = record_wide(self->found->attacked),
                                   .unattacked = record_wide(empty - self->found->attacked)});
  END;
}
