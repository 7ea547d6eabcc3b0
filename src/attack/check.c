/* Which given pieces attack each other and, for NA_TASK_CHECK, how many empty squares they attack.
 */
#include "attack/coverage.h"
#include "model/task.h"

typedef struct {
  int resume;
  Cast *cast;
  Coverage *coverage;
  int32_t listed;
  int64_t attacked;
} Check;

static bool check_step(Check *self, Task *task) {
  const Problem *problem = task->problem;
  BEGIN;
  self->cast = NEW(self, Cast, 1);
  AWAIT(cast_rays(self->cast, problem, task->kind == NA_TASK_CHECK));
  for (; self->listed < MIN(self->cast->conflicts.length, option(task, NA_OPTION_LIMIT));
       self->listed++) {
    push_square(task, &task->squares, attacker_in(problem, self->cast->conflicts.at[self->listed]));
    push_square(task, &task->squares, target_in(problem, self->cast->conflicts.at[self->listed]));
    PAUSE(15);
  }
  if (task->kind != NA_TASK_CHECK) FINISH;
  AWAIT(count_coverage(self->cast, &self->coverage, problem, &self->attacked));
  output_wide(task, (uint64_t)self->attacked);
  output_wide(task, (uint64_t)(area_of(problem->board) - problem->marks.length - self->attacked));
  END;
}

DEFINE_ROUTINE(CHECK_TASK, Check, check_step);
