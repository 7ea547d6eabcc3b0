/* Rooks among rooks, with R free rows and C free columns: k of them stand in
 * C(R, k) C(C, k) k! ways. Each term is the last times (R - k)(C - k) / (k + 1). */
#include "count/counting.h"

typedef struct {
  int32_t k;
  Natural term;
} RookFormula;

bool count_rooks(Counting *counting) {
  FRAME(RookFormula, counting);
  const Problem *problem = counting->task->problem;
  int32_t fewer = MIN(problem->board.rows, problem->board.cols) - problem->given;
  int32_t more = MAX(problem->board.rows, problem->board.cols) - problem->given;
  bool any = takes_any(counting->add);
  bool each = counting->add == NA_ADD_EACH;
  int64_t last = counting->add < 0 ? fewer : counting->add;
  BEGIN;
  if (!are_all_rooks(problem)) FINISH;
  if (last <= fewer && !require_few_factors(ctx, last)) return false;
  if (each) counting->tally = new_tally(counting, 0, last);
  RETURN_IF_FAILED;
  natural_set(self, &self->term, last <= fewer);
  for (; self->k < last && last <= fewer; self->k++) {
    if (any)
      natural_add(counting->tally.ways, counting->tally.ways + (each ? self->k : 0), &self->term,
                  1);
    natural_multiply(self, &self->term, (uint32_t)(more - self->k));
    /* These two factors cancel over a whole side. */
    if (any || last < fewer) {
      natural_multiply(self, &self->term, (uint32_t)(fewer - self->k));
      natural_divide(&self->term, (uint32_t)self->k + 1);
    }
    counting->task->figures[NA_FIGURE_FRACTION] = (double)self->k * self->k / (double)(last * last);
    PAUSE(10);
  }
  natural_add(counting->tally.ways, counting->tally.ways + (each ? last : 0), &self->term, 1);
  if (!any) counting->add = last;
  counting->method = "formula";
  END;
}
