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
  output_list(task, task->kind == NA_TASK_COVERAGE ? NA_RECORD_CELL_COUNTS : NA_RECORD_SQUARES);
  for (; self->cell < area_of(problem->board); self->cell++) {
    if (task->kind == NA_TASK_COVERAGE)
      output_items(task, &self->attackers->count[self->cell], sizeof(int32_t));
    else if (is_bare(self->attackers, problem, self->cell))
      output_square(task, square_of_cell(problem->board, self->cell));
    PAUSE(5);
  }
  END;
}
