#include "attack/attackers.h"

typedef struct {
  int32_t *reached_by; /* for each cell, the last piece that attacked it */
  int32_t mark, move;
} Walking;

/* Returns the work done. */
static int32_t walk(Walking *self, Attackers *attackers, const Problem *problem, Entry piece) {
  Ray ray = ray_from(problem->board, piece.key, problem->types[piece.value].moves[self->move]);
  int32_t work = 20;
  for (; ray_reaches(&ray, attackers->grid); work += 4) {
    attackers->count[ray.cell] +=
        attackers->grid->content[ray.cell] != NA_HOLE && self->reached_by[ray.cell] != self->mark;
    self->reached_by[ray.cell] = self->mark;
  }
  return work;
}

bool count_attackers(Attackers *attackers, const Problem *problem) {
  FRAME(Walking, attackers);
  const Entry *marks = problem->marks.at;
  BEGIN;
  attackers->grid = NEW(attackers, Grid, 1);
  AWAIT(lay_grid(attackers->grid, problem));
  self->reached_by = new_unset(self, area_of(problem->board));
  attackers->count = NEW(attackers, int32_t, area_of(problem->board));
  RETURN_IF_FAILED;
  for (; self->mark < problem->marks.length; self->mark++) {
    if (marks[self->mark].value < 0)
      attackers->count[cell_of(problem->board, marks[self->mark].key)] = -1;
    for (self->move = 0; self->move < moves_of(problem, marks[self->mark]); self->move++)
      PAUSE(walk(self, attackers, problem, marks[self->mark]));
  }
  END;
}
