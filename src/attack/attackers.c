/* How many of the given pieces attack each square, by walking their rays over the grid. */
#include "attack/grid.h"
#include "model/task.h"

typedef struct {
  int resume;
  Grid *grid;
  int32_t *reached_by; /* for each cell, the last piece that attacked it */
  int32_t mark, move;
} Attackers;

/* Returns the work done. */
static int32_t walk(Attackers *self, Task *task, Entry piece) {
  Ray ray = ray_from(task->problem->board, piece.key,
                     task->problem->types[piece.value].moves[self->move]);
  int32_t work = 20;
  for (; ray_reaches(&ray, self->grid); work += 4) {
    task->numbers.at[ray.cell] +=
        self->grid->content[ray.cell] != NA_HOLE && self->reached_by[ray.cell] != self->mark;
    self->reached_by[ray.cell] = self->mark;
  }
  return work;
}

static bool count_attackers(Attackers *self, Task *task) {
  const Problem *problem = task->problem;
  const Entry *marks = problem->marks.at;
  BEGIN;
  self->grid = NEW(self, Grid, 1);
  AWAIT(lay_grid(self->grid, problem));
  self->reached_by = new_unset(self, area_of(problem->board));
  task->numbers.at = NEW(task, int32_t, area_of(problem->board));
  RETURN_IF_FAILED;
  task->numbers.length = task->numbers.room = (int32_t)area_of(problem->board);
  for (; self->mark < problem->marks.length; self->mark++) {
    if (marks[self->mark].value < 0)
      task->numbers.at[cell_of(problem->board, marks[self->mark].key)] = -1;
    for (self->move = 0; self->move < moves_of(problem, marks[self->mark]); self->move++)
      PAUSE(walk(self, task, marks[self->mark]));
  }
  END;
}

DEFINE_ROUTINE(COVERAGE_TASK, Attackers, count_attackers);
