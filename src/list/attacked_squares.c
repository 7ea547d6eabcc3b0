/* What the given pieces attack together: a count for each square, or the squares that are bare. */
#include "attack/attackers.h"
#include "model/task.h"

typedef struct {
  Attackers *attackers;
  int32_t cell;
} AttackedSquares;

bool coverage_task(Task *task) {
  FRAME(AttackedSquares, task);
  const Problem *problem = task->problem;
  BEGIN;
  self->attackers = NEW(self, Attackers, 1);
  AWAIT(count_attackers(self->attackers, problem));
  for (; self->cell < area_of(problem->board); self->cell++) {
    if (task->kind == NA_TASK_COVERAGE)
      push_int(task, &task->numbers, self->attackers->count[self->cell]);
    else if (is_bare(self->attackers, problem, self->cell))
      push_square(task, &task->squares, square_of_cell(problem->board, self->cell));
    PAUSE(5);
  }
  END;
}
