#include "attack/attackers.h"

static void count_from(Attackers *attackers, const Problem *problem, Entry mark) {
  if (mark.value < 0) attackers->count[cell_of(problem->board, mark.key)] = -1;
  else
    FOR_EACH (cell, cells_reached(attackers->grid, &problem->types[mark.value], mark.key, false))
      attackers->count[cell]++;
}

bool count_attackers(Attackers *attackers, const Problem *problem) {
  FRAME(Loop, attackers);
  BEGIN;
  attackers->grid = NEW(attackers, Grid, 1);
  AWAIT(lay_grid(attackers->grid, problem));
  attackers->count = NEW(attackers, int32_t, area_of(problem->board));
  RETURN_IF_FAILED;
  for (; self->i < problem->marks.length; self->i++) {
    count_from(attackers, problem, problem->marks.at[self->i]);
    PAUSE(4);
  }
  END;
}
