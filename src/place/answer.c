#include "place/answer.h"

bool should_settle(const Answer *self) {
  return option(self->task, NA_OPTION_SETTLE) && self->placing->answered;
}

static void update_figures(const Answer *self) {
  const Placing *placing = self->placing;
  double *figures = self->task->figures;
  figures[NA_FIGURE_ADDED] = (double)placing->added;
  figures[NA_FIGURE_BOUND] =
      placing->answered || placing->sense == PACKING ? (double)placing->bound : 0;
  figures[NA_FIGURE_NODES] = (double)placing->nodes;
  figures[NA_FIGURE_LEXICOGRAPHIC] = placing->is_first && placing->added == placing->bound;
  self->task->method = placing->method;
}

/* It is not charged, since the methods take turns by the meter, and watching must not change the
 * answer. */
bool reports(Answer *self) {
  Task *task = self->task;
  const Placing *placing = self->placing;
  Context *ctx = context_of(self);
  int64_t every = option(task, NA_OPTION_REPORT_EVERY);
  int64_t work = ctx->work;
  update_figures(self);
  if (!every || work < self->reported_at + every || !placing->answered ||
      placing->added > option(task, NA_OPTION_LIMIT))
    return false;
  if (placing->added != self->reported) {
    output_list(task, NA_RECORD_ARRANGEMENT);
    for (int64_t i = 0; i < placing->added; i++) output_square(task, nth_square(placing, i));
  }
  self->reported = placing->added;
  self->reported_at = work;
  ctx->work = work;
  deliver_batch(task);
  return true;
}

bool adopt_first(Answer *self, Lister *lister) {
  Placing *placing = self->placing;
  if (should_settle(self)) return true;
  if (reports(self) || !lister->next(lister)) return false;
  if (!offer(placing, placing->method, placing->added, true)) return !failed(context_of(self));
  FOR_EACH (vertex, lister->chosen) add_square(placing, lister->squares[vertex]);
  return true;
}

bool output_answer(Answer *self) {
  Task *task = self->task;
  Placing *placing = self->placing;
  int64_t offset = option(task, NA_OPTION_OFFSET);
  BEGIN;
  update_figures(self);
  AWAIT(sort_entries(self, &placing->best));
  output_list(task, NA_RECORD_ARRANGEMENT);
  for (self->listed = offset;
       self->listed < MIN(placing->added, offset + option(task, NA_OPTION_LIMIT)); self->listed++) {
    output_square(task, nth_square(placing, self->listed));
    PAUSE(30);
  }
  END;
}
