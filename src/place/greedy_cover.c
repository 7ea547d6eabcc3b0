/* A first cover of a large board, and the bound by division, from the grid alone. The search must
 * first hold every attack, which there takes far more time and memory. */
#include "attack/attackers.h"
#include "place/placing.h"

enum { LEAST_AREA = 2500 };

typedef struct {
  const Problem *problem;
  Attackers *attackers; /* with the added pieces too */
  bool *is_closed;      /* to another piece */
  int32_t cell, tried;
  int64_t needs, attacks;
  int32_t most_met, reach; /* needs, by one piece; and the most that its moves allow */
  Ints coverers, chosen;
  int32_t best, best_gain;
} Greedy;

static Span reached_from(const Greedy *self, int32_t cell, bool backward) {
  return cells_reached(self->attackers->grid, self->problem->piece,
                       square_of_cell(self->problem->board, cell), backward);
}

static bool covers_own_square(const Greedy *self) {
  return self->problem->goal != NA_GOAL_COVER_TOTAL;
}

static bool is_open(const Greedy *self, int32_t cell) {
  bool is_attacked =
      self->problem->goal == NA_GOAL_COVER_INDEPENDENT && self->attackers->count[cell];
  return self->attackers->grid->content[cell] == EMPTY && !self->is_closed[cell] && !is_attacked;
}

static int32_t gain_on(const Greedy *self, int32_t cell) {
  int32_t gain = covers_own_square(self) && is_bare(self->attackers, self->problem, cell);
  FOR_EACH (other, reached_from(self, cell, false))
    gain += is_bare(self->attackers, self->problem, other);
  return gain;
}

static void keep_peace_with(Greedy *self, int32_t cell) {
  if (self->problem->goal != NA_GOAL_COVER_INDEPENDENT) return;
  FOR_EACH (other, reached_from(self, cell, true)) self->is_closed[other] = true;
}

static void survey_cell(Greedy *self, int32_t cell) {
  const Problem *problem = self->problem;
  self->needs += is_bare(self->attackers, problem, cell);
  if (self->attackers->grid->content[cell] == PIECE) keep_peace_with(self, cell);
  if (self->most_met == self->reach || !is_open(self, cell)) return;
  int32_t gain = gain_on(self, cell);
  self->most_met = MAX(self->most_met, gain);
  self->attacks += gain;
}

static void list_coverers(Greedy *self, int32_t cell) {
  self->coverers.length = 0;
  self->best_gain = 0;
  if (covers_own_square(self)) push_int(self, &self->coverers, cell);
  FOR_EACH (other, reached_from(self, cell, true)) push_int(self, &self->coverers, other);
}

static void try_coverer(Greedy *self, int32_t cell) {
  int32_t gain = is_open(self, cell) ? gain_on(self, cell) : 0;
  if (gain <= self->best_gain) return;
  self->best = cell;
  self->best_gain = gain;
}

static void take(Greedy *self, int32_t cell) {
  push_int(self, &self->chosen, cell);
  self->is_closed[cell] = true;
  self->attackers->count[cell] += covers_own_square(self);
  FOR_EACH (other, reached_from(self, cell, false)) self->attackers->count[other]++;
  keep_peace_with(self, cell);
}

/* Each square that is still bare gets the piece that covers it and most others. */
bool cover_greedily(Placing *placing) {
  FRAME(Greedy, placing);
  const Problem *problem = placing->problem;
  int64_t area = area_of(problem->board);
  BEGIN;
  if (area < LEAST_AREA && uses(ctx, NA_SHORTCUT_SMALL_CASES)) FINISH;
  if (area > MAX_VISITED || problem->is_barred) FINISH;
  self->problem = problem;
  self->reach = is_rider(problem->piece) ? -1 : problem->piece->count + covers_own_square(self);
  self->is_closed = NEW(self, bool, area);
  self->attackers = NEW(self, Attackers, 1);
  AWAIT(count_attackers(self->attackers, problem));
  if (problem->goal != NA_GOAL_COVER_INDEPENDENT)
    AWAIT(require_carried_on(self->attackers->grid, problem));
  for (; self->cell < area; self->cell++) {
    survey_cell(self, self->cell);
    if (self->attacks > MOST_ATTACKS_HELD) FINISH;
    PAUSE(4);
  }
  if (!self->most_met) FINISH;
  placing->bound = (self->needs + self->most_met - 1) / self->most_met;

  for (self->cell = 0; self->cell < area; self->cell++) {
    PAUSE(2);
    if (!is_bare(self->attackers, problem, self->cell)) continue;
    list_coverers(self, self->cell);
    for (self->tried = 0; self->tried < self->coverers.length; self->tried++) {
      try_coverer(self, self->coverers.at[self->tried]);
      PAUSE(4);
    }
    if (!self->best_gain) FINISH;
    take(self, self->best);
  }
  if (offer(placing, "greedy", self->chosen.length, false))
    FOR_EACH (cell, span_of(self->chosen))
      add_square(placing, square_of_cell(problem->board, cell));
  END;
}
