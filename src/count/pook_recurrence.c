/* N pooks on N by N are the permutations with no neighbours that differ by 1: Hertzsprung's
 * problem, OEIS A002464. Riordan (1965) proved that, from a(0) = a(1) = 1 and a(2) = a(3) = 0,
 *   a(n) = (n + 1) a(n-1) - (n - 2) a(n-2) - (n - 5) a(n-3) + (n - 3) a(n-4). */
#include "count/counting.h"

enum { KEPT = 5 };

typedef struct {
  uint32_t n;
  Natural terms[KEPT], loss;
} PookRecurrence;

static const Natural *earlier(const PookRecurrence *self, uint32_t back) {
  return &self->terms[(self->n - back) % KEPT];
}

static void next_term(PookRecurrence *self) {
  uint32_t n = self->n;
  Natural *term = &self->terms[n % KEPT];
  term->length = 0;
  self->loss.length = 0;
  natural_add(self, term, earlier(self, 1), n + 1);
  natural_add(self, term, earlier(self, 4), n - 3);
  natural_add(self, &self->loss, earlier(self, 2), n - 2);
  natural_add(self, n < 5 ? term : &self->loss, earlier(self, 3), n < 5 ? 5 - n : n - 5);
  natural_subtract(term, &self->loss);
}

bool count_pooks(Counting *counting) {
  FRAME(PookRecurrence, counting);
  const Problem *problem = counting->task->problem;
  int32_t side = problem->board.rows;
  BEGIN;
  if (side < 4 || side != problem->board.cols || !shape_is(&problem->shape, "RF")) FINISH;
  if (counting->add != side && counting->add != NA_ADD_MAX) FINISH;
  if (!require_few_factors(ctx, side)) return false;
  natural_set(self, &self->terms[0], 1);
  natural_set(self, &self->terms[1], 1);
  for (self->n = 4; self->n <= (uint32_t)side; self->n++) {
    next_term(self);
    counting->task->figures[NA_FIGURE_FRACTION] = (double)self->n * self->n / side / side;
    PAUSE(10);
  }
  natural_add(counting->tally.ways, counting->tally.ways, earlier(self, 1), 1);
  counting->add = side;
  counting->method = "recurrence";
  END;
}
