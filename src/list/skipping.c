/* Arrangements that begin with the same pieces are listed together, as a run. A run's length is a
 * count: that of the problem in which those pieces are given, and the squares before them closed.
 * At each arrangement, this passes over the longest run that starts there and ends by the offset.
 * So the runs grow and then shrink, and none that is counted is much longer than the offset. */
#include "list/list.h"

#include <string.h>

#include "count/counting.h"

enum { COUNT_SHARE = 4, LEAST_WORK_A_CELL = 100 /* of a count */ };

struct Skipper {
  Task *task;
  const Kinds *kinds;
  Lister *lister;
  int64_t left;
  Ints previous;  /* the arrangement before the lister's */
  bool has_ended; /* some run has */
  int64_t steps, walking_work, walked_from;
  int64_t wasted_work, turn_end; /* of counts that were given up, and of the present one */
  bool has_counted;

  int32_t pieces; /* that begin the run in question */
  Task *question;
  Entries marks;
  int32_t cell;
};

Skipper *new_skipper(const void *owner, Task *task, const Kinds *kinds, Lister *lister) {
  Skipper *self = NEW(owner, Skipper, 1);
  if (self) *self = (Skipper){task, kinds, lister, .left = option(task, NA_OPTION_OFFSET)};
  return self;
}

bool is_skipping(const Skipper *self) { return self->left; }

/* Gives how many pieces the lister's arrangement shares with the one before. */
static int32_t note_step(Skipper *self) {
  Span chosen = self->lister->chosen;
  int32_t shared = 0;
  while (shared < self->previous.length && chosen.at[shared] == self->previous.at[shared]) shared++;
  self->has_ended |= shared < self->previous.length;
  self->previous.length = shared;
  for (int32_t i = shared; i < chosen.length; i++) push_int(self, &self->previous, chosen.at[i]);
  if (self->steps++) self->walking_work += context_of(self)->work - self->walked_from;
  return shared;
}

/* A count can be slower than the walk, which is quick to see dead ends. So those that are given up
 * take no more, in all, than walking the rest of the way would. */
static int64_t work_for_count(const Skipper *self) {
  double walking = (double)self->left * (double)self->walking_work / (double)self->steps;
  if (!uses(context_of(self), NA_SHORTCUT_SMALL_CASES)) return UNBOUNDED;
  return (int64_t)MIN((walking - (double)self->wasted_work) / COUNT_SHARE, (double)UNBOUNDED);
}

static bool is_worth_counting(const Skipper *self) {
  bool can_grow = takes_any(option(self->task, NA_OPTION_ADD));
  return self->has_ended && self->pieces < self->lister->chosen.length + can_grow &&
         !option(self->task, NA_OPTION_DISTINCT) &&
         work_for_count(self) > LEAST_WORK_A_CELL * area_of(self->task->problem->board);
}

static Square last_square(const Skipper *self) {
  return self->lister->squares[self->lister->chosen.at[self->pieces - 1]];
}

/* If the whole is an optimum, so is the rest, and the count is quicker for knowing that. */
static void pose(Skipper *self) {
  const Kinds *kinds = self->kinds;
  int64_t add = option(self->task, NA_OPTION_ADD);
  Task *question = self->question = NEW(self, Task, 1);
  Problem *problem = NEW(question, Problem, 1);
  int32_t *set = NEW(question, int32_t, 2 * kinds->count);
  if (!set) return;
  for (int32_t kind = 0; kind < kinds->count; kind++) {
    set[2 * kind] = (int32_t)(kinds->at[kind].piece - kinds->problem->types);
    set[2 * kind + 1] = kinds->at[kind].copies;
  }
  self->marks.length = 0;
  FOR_EACH (vertex, ((Span){self->lister->chosen.at, self->pieces})) {
    int32_t kind = vertex % kinds->count;
    PUSH(self, self->marks, ((Entry){self->lister->squares[vertex], set[2 * kind]}));
    set[2 * kind + 1]--;
  }
  *question = (Task){.kind = NA_TASK_COUNT, .problem = problem, .list = set};
  question->list_length = add == NA_ADD_SET ? 2 * kinds->count : 0;
  question->options[NA_OPTION_ADD] = (double)(add >= 0         ? add - self->pieces
                                              : takes_any(add) ? NA_ADD_ANY
                                                               : add);
  question->options[NA_OPTION_PARTS] = question->options[NA_OPTION_LANES] = 1;
}

/* A hole closes a square to a packing, and changes nothing else. */
static void close_cell(Skipper *self, const Problem *problem) {
  Entries pieces = {.at = self->marks.at, .length = self->pieces};
  Square square = square_of_cell(problem->board, self->cell);
  if (self->kinds->grid->content[self->cell] == EMPTY && !find_entry(&pieces, square))
    PUSH(self, self->marks, ((Entry){square, NA_HOLE}));
}

/* A cover must still cover them, so to it they are no holes. */
static void bar_earlier_cells(const Skipper *self) {
  Problem *problem = self->question->problem;
  bool *is_barred = NEW(problem, bool, area_of(problem->board));
  if (is_barred) memset(is_barred, true, (size_t)cell_of(problem->board, last_square(self)));
  problem->is_barred = is_barred;
}

/* The answer to the question, or the most that an int64_t holds. */
static int64_t run_length(const Task *question) {
  const NaRecord *ways = (const NaRecord *)&question->records.at[question->last_record];
  const uint32_t *digits = (const uint32_t *)(ways + 1);
  ASSERT(ways->kind == NA_RECORD_WAYS && ways->bytes > sizeof *ways);
  size_t length = (ways->bytes - sizeof *ways) / sizeof *digits;
  if (length == 1) return digits[0];
  return length == 2 && digits[1] <= INT32_MAX ? (int64_t)digits[1] << 32 | digits[0] : INT64_MAX;
}

bool skip_some(Skipper *self) {
  const Problem *problem = self->task->problem;
  bool is_cover = problem->features & COVER;
  int64_t passed = 1;
  BEGIN;
  for (self->pieces = note_step(self) + 1; is_worth_counting(self); self->pieces++) {
    pose(self);
    RETURN_IF_FAILED;
    for (self->cell = 0; !is_cover && self->cell < cell_of(problem->board, last_square(self));
         self->cell++) {
      close_cell(self, problem);
      PAUSE(20);
    }
    AWAIT(problem_with_marks(self->question->problem, problem, &self->marks));
    if (is_cover) bar_earlier_cells(self);
    self->turn_end = ctx->work + work_for_count(self);
    AWAIT_TURN(self->turn_end, self->has_counted, count_task(self->question));
    int64_t length = self->has_counted ? run_length(self->question) : INT64_MAX;
    if (!self->has_counted) self->wasted_work += work_for_count(self);
    release(self->question);
    if (length > self->left) continue;
    self->lister->leave(self->lister, self->pieces);
    passed = length;
    break;
  }
  self->left -= passed;
  self->walked_from = ctx->work;
  self->task->figures[NA_FIGURE_FRACTION] =
      1 - (double)self->left / self->task->options[NA_OPTION_OFFSET];
  END;
}
