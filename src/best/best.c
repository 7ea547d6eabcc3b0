/* The best task: checks the question, finds the best score, and gives its arrangement. */
#include "attack/conflicts.h"
#include "base/numbers.h"
#include "best/scoring.h"

typedef struct {
  Task *task;
  Scoring *scoring;
  Graph *graph;
  int32_t *values;
  int64_t divisor; /* of all the values */
  int32_t item;
  int64_t reported_at, reported; /* the work done at the last report, and the score that it gave */
} Best;

static bool check_question(const Task *task) {
  Context *ctx = context_of(task);
  const Problem *problem = task->problem;
  int64_t add = option(task, NA_OPTION_ADD);
  if (problem->goal != NA_GOAL_PACK) return fail(ctx, NA_STATUS_UNSUPPORTED, SAY(SCORE_OF_COVER));
  if (!require_piece(problem) || !require_visitable(problem)) return false;
  if (option(task, NA_OPTION_SCORE) > NA_SCORE_UNATTACKED)
    return fail(ctx, NA_STATUS_INVALID, SAY(BAD_OPTION, NA_OPTION_SCORE));
  if (add < NA_ADD_ANY) return fail(ctx, NA_STATUS_INVALID, SAY(BAD_OPTION, NA_OPTION_ADD));
  if (task->list_length && task->list_length != area_of(problem->board))
    return fail(ctx, NA_STATUS_INVALID, SAY(BAD_INPUT, NA_INPUT_LIST));
  if (add < 0 && option(task, NA_OPTION_SCORE) != NA_SCORE_OCCUPIED)
    return fail(ctx, NA_STATUS_INVALID, SAY(SCORE_NEEDS_NUMBER));
  if (option(task, NA_OPTION_MAY_ATTACK) && problem->features & REGIONS)
    return fail(ctx, NA_STATUS_UNSUPPORTED, SAY(REGIONS_NEED_PEACE));
  if (add > area_of(problem->board)) return fail(ctx, NA_STATUS_IMPOSSIBLE, SAY(NO_ROOM, add));
  return true;
}

/* Checks a chunk of the values, and brings the divisor up to date. */
static void survey_values(Best *self, int32_t end) {
  const Task *task = self->task;
  for (int32_t cell = self->item; cell < end; cell++) {
    int64_t value = task->list_length ? task->list[cell] : 1;
    if (ABS(value) > NA_MOST_VALUE)
      fail(context_of(self), NA_STATUS_INVALID,
           SAY(PAST_VALUE, square_of_cell(task->problem->board, cell), NA_MOST_VALUE));
    if (self->divisor != 1) self->divisor = gcd(value, self->divisor);
    self->values[cell] = (int32_t)value;
  }
}

static void start_scoring(Best *self) {
  const Task *task = self->task;
  self->divisor = MAX(1, self->divisor);
  for (int32_t cell = 0; self->divisor > 1 && cell < task->list_length; cell++)
    self->values[cell] /= (int32_t)self->divisor;
  *self->scoring = (Scoring){.problem = task->problem,
                             .graph = self->graph,
                             .add = (int32_t)MAX(option(task, NA_OPTION_ADD), -1),
                             .values = self->values,
                             .score = -UNBOUNDED,
                             .bound = UNBOUNDED};
  self->reported = -UNBOUNDED;
}

static bool is_answered(const Best *self) { return self->scoring->bound < UNBOUNDED; }

static void update_figures(const Best *self) {
  const Scoring *scoring = self->scoring;
  double *figures = self->task->figures;
  if (!is_answered(self)) return;
  figures[NA_FIGURE_ADDED] = scoring->best.length;
  figures[NA_FIGURE_SCORE] = (double)(scoring->score * self->divisor);
  figures[NA_FIGURE_BOUND] = (double)(scoring->bound * self->divisor);
  figures[NA_FIGURE_NODES] = (double)scoring->nodes;
  self->task->method = scoring->method;
}

static void output_best(const Best *self) {
  const Entries *best = &self->scoring->best;
  output_list(self->task, NA_RECORD_ARRANGEMENT);
  for (int32_t i = 0; i < best->length; i++) output_square(self->task, best->at[i].key);
}

/* Hands over the best so far if that is due, and then gives true: the caller must pause. */
static bool reports(Best *self) {
  int64_t every = option(self->task, NA_OPTION_REPORT_EVERY);
  int64_t work = context_of(self)->work;
  if (!every || work < self->reported_at + every || !is_answered(self)) return false;
  if (self->scoring->score != self->reported) output_best(self);
  self->reported = self->scoring->score;
  self->reported_at = work;
  deliver_batch(self->task);
  return true;
}

/* Resumable. */
static bool search(Best *self) {
  NaScore score = (NaScore)option(self->task, NA_OPTION_SCORE);
  if (option(self->task, NA_OPTION_SETTLE) && is_answered(self)) return true;
  int64_t tried_at = self->scoring->tried_at;
  if (option(self->task, NA_OPTION_SETTLE) && tried_at && context_of(self)->work > tried_at)
    return fail(context_of(self), NA_STATUS_LIMIT, SAY(NO_ROOM_IN_TIME, self->scoring->add));
  if (reports(self)) return false;
  bool has_finished = score == NA_SCORE_OCCUPIED ? score_occupied(self->scoring)
                                                 : score_attacks(self->scoring, score);
  update_figures(self);
  return has_finished;
}

bool best_task(Task *task) {
  FRAME(Best, task);
  int32_t area = (int32_t)area_of(task->problem->board);
  BEGIN;
  if (!check_question(task)) return false;
  self->task = task;
  self->scoring = NEW(self, Scoring, 1);
  self->values = NEW(self, int32_t, area);
  for (; self->item < area && !failed(ctx); self->item += CHUNK) {
    survey_values(self, MIN(area, self->item + CHUNK));
    PAUSE(3 * MIN(area, CHUNK));
  }
  if (!option(task, NA_OPTION_MAY_ATTACK)) {
    AWAIT(require_no_conflicts(task->problem));
    self->graph = NEW(self, Graph, 1);
    AWAIT(graph_of_problem(self->graph, task->problem));
  }
  RETURN_IF_FAILED;
  start_scoring(self);
  AWAIT(search(self));
  AWAIT(sort_entries(self, &self->scoring->best));
  output_best(self);
  END;
}
