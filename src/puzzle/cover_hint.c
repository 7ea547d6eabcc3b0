/* The hint task for a cover that is to be finished with ADD pieces.
 *
 * A hint is about one need, since one of its sets must be taken. The best of them outdoes a rival
 * if it meets all the needs that the rival does: it can then take the rival's place in any cover.
 * Each other rival must have a shortfall. Where no need can be explained so, only a search knows.
 *
 * The LIST has the squares that the reader has crossed out. If there is a way to finish, then
 * (0, 0) and its squares follow, and those may be crossed out. Without those, it is taken as known
 * that there is none. It outputs nothing if the board is too large, or nothing was found. */
#include "puzzle/shortfall.h"
#include "search/scheduler.h"

enum {
  LARGEST_HINTED = 1024,
  MOST_RIVALS = 5,
  WORK_TO_SEARCH = 300000000,
  WORK_TO_EXPLAIN = 100000000
};

typedef struct {
  Needs *needs;
  Shortfalls *shortfalls;
  int32_t left;
  bool *is_in_way; /* each set, for one way to finish */
  bool has_way, is_way_crossed;
  int32_t *effort; /* of explaining each need; INT32_MAX once that has failed */
  int32_t need;
  int64_t work_end;
} CoverHint;

static bool read_crosses(CoverHint *self, Task *task) {
  Board board = task->problem->board;
  bool *is_crossed = NEW(task->problem, bool, area_of(board));
  self->needs = NEW(self, Needs, 1);
  if (!self->needs) return false;
  self->needs->is_in_order = true;
  task->problem->is_barred = is_crossed;
  for (int32_t i = 0; i + 1 < task->list_length; i += 2) {
    if (!listed_square(task, i)) self->has_way = true;
    else if (!require_on_board(task->problem, THING_SOLUTION, listed_square(task, i))) return false;
    else if (!self->has_way) is_crossed[cell_of(board, listed_square(task, i))] = true;
  }
  return true;
}

static void read_way(CoverHint *self, const Task *task) {
  for (int32_t i = (task->list_length & ~1) - 2; listed_square(task, i); i -= 2) {
    int32_t set = self->needs->set_on[cell_of(task->problem->board, listed_square(task, i))];
    if (set < 0) self->is_way_crossed = true;
    else self->is_in_way[set] = true;
  }
}

static void output_no_reason(Task *task) {
  OUTPUT_RECORD(task,
                (NaShortfall){.head.kind = NA_RECORD_SHORTFALL, .reason = NA_SHORTFALL_SEARCH});
}

typedef struct {
  Scheduler *scheduler;
  int64_t nodes;
} Detour;

/* Resumable: seeks a way that keeps off the crosses, and outputs a shortfall if there is none. */
static bool find_other_way(CoverHint *hint, Task *task) {
  FRAME(Detour, hint);
  const Instance *instance = &hint->needs->instance;
  int64_t goal = -hint->left;
  BEGIN;
  self->scheduler =
      new_scheduler(self, instance, &COVERING_TECHNIQUES, (Structure){0}, &self->nodes);
  AWAIT(search_toward(self->scheduler, goal, WORK_TO_SEARCH));
  hint->has_way = standing_of(self->scheduler).value >= goal;
  for (int32_t set = 0; hint->has_way && set < instance->variables; set++)
    hint->is_in_way[set] = best_solution(self->scheduler)[set];
  if (standing_of(self->scheduler).bound < goal) output_no_reason(task);
  END;
}

static int32_t reach_of(const CoverHint *self, int32_t set) {
  return list_at(&self->needs->instance.adjacent, set).length;
}

/* Where pieces must be at peace, a set may be in the way of others, unless it needs none. */
static bool outdoes(const CoverHint *self, int32_t set, int32_t rival) {
  const Shortfalls *shortfalls = self->shortfalls;
  if (set == rival || reach_of(self, set) == shortfalls->joined->count) return true;
  return !self->needs->instance.conflicts.first &&
         is_subset(met_by(shortfalls, rival), met_by(shortfalls, set), shortfalls->joined->words);
}

/* The widest of the need's sets that is in the way, or outdoes one that is; -1 if the way has none.
 */
static int32_t best_for(const CoverHint *self, int32_t need) {
  int32_t best = -1;
  FOR_EACH (set, sets_for(self->shortfalls, need))
    if (self->is_in_way[set] && (best < 0 || reach_of(self, set) > reach_of(self, best)))
      best = set;
  FOR_EACH (set, sets_for(self->shortfalls, need))
    if (best >= 0 && reach_of(self, set) > reach_of(self, best) && outdoes(self, set, best))
      best = set;
  return best;
}

/* Each rival that is not outdone takes a picture. After that, fewer sets are easier. */
static int32_t effort_for(const CoverHint *self, int32_t need) {
  Span sets = sets_for(self->shortfalls, need);
  int32_t best = best_for(self, need);
  int32_t rivals = 0;
  if (best < 0) return INT32_MAX;
  FOR_EACH (set, sets) rivals += !outdoes(self, best, set);
  context_of(self)->work += sets.length * (20 + 2 * self->shortfalls->joined->words);
  return rivals > MOST_RIVALS ? INT32_MAX : rivals * (LARGEST_HINTED + 1) + sets.length;
}

/* The need with the least effort, or -1. */
static int32_t easiest(const CoverHint *self) {
  int32_t found = -1;
  for (int32_t need = 0; need < self->shortfalls->joined->count; need++)
    if (self->effort[need] < (found < 0 ? INT32_MAX : self->effort[found])) found = need;
  return found;
}

static void output_hint(const CoverHint *self, Task *task, int32_t need, NaBasis basis) {
  const Square *squares = self->needs->squares;
  int32_t best = best_for(self, need);
  OUTPUT_RECORD(
      task, (NaCoverHint){.head.kind = NA_RECORD_COVER_HINT,
                          .bare = record_square(squares[self->needs->instance.variables + need]),
                          .best = record_square(squares[best]),
                          .basis = basis});
  FOR_EACH (set, sets_for(self->shortfalls, need)) output_square(task, squares[set]);
  output_needs(self->shortfalls, task, met_by(self->shortfalls, best));
}

/* Resumable: outputs the hint about `need`, or nothing if some rival has no shortfall. */
static bool explain_need(CoverHint *hint, Task *task) {
  FRAME(Loop, hint);
  Span sets = sets_for(hint->shortfalls, hint->need);
  int32_t best = best_for(hint, hint->need);
  BEGIN;
  output_hint(hint, task, hint->need, NA_BASIS_RIVALS);
  for (; self->i < sets.length && task->records.length; self->i++) {
    if (outdoes(hint, best, sets.at[self->i])) continue;
    if (!output_shortfall(hint->shortfalls, task, sets.at[self->i], hint->left - 1))
      task->records.length = 0;
    PAUSE(0);
  }
  END;
}

static bool is_widest(const CoverHint *self, int32_t need, int32_t best) {
  FOR_EACH (set, sets_for(self->shortfalls, need))
    if (reach_of(self, set) > reach_of(self, best)) return false;
  return true;
}

/* About the need with the fewest sets, among those whose best is what a person would guess, if
 * there are any. */
static void output_searched(const CoverHint *self, Task *task) {
  int32_t found = -1;
  int32_t least = INT32_MAX;
  for (int32_t need = 0; need < self->shortfalls->joined->count; need++) {
    int32_t best = best_for(self, need);
    int32_t sets = sets_for(self->shortfalls, need).length;
    context_of(self)->work += 20 * sets;
    if (best < 0) continue;
    int32_t effort = is_widest(self, need, best) ? sets : LARGEST_HINTED + sets;
    if (effort >= least) continue;
    least = effort;
    found = need;
  }
  if (found >= 0)
    output_hint(self, task, found, least <= LARGEST_HINTED ? NA_BASIS_WIDEST : NA_BASIS_SEARCH);
}

bool cover_hint_task(Task *task) {
  FRAME(CoverHint, task);
  BEGIN;
  if (area_of(task->problem->board) > LARGEST_HINTED || option(task, NA_OPTION_ADD) < 1) FINISH;
  self->left = (int32_t)MIN(option(task, NA_OPTION_ADD), LARGEST_HINTED);
  if (!read_crosses(self, task)) return false;
  AWAIT(needs_of_problem(self->needs, task->problem));
  self->shortfalls = new_shortfalls(self, self->needs);
  self->is_in_way = NEW(self, bool, LARGEST_HINTED);
  self->effort = NEW(self, int32_t, LARGEST_HINTED);
  RETURN_IF_FAILED;
  if (self->has_way) read_way(self, task);
  if ((!self->has_way || self->is_way_crossed) &&
      output_shortfall(self->shortfalls, task, -1, self->left))
    FINISH;
  if (!self->has_way) output_no_reason(task);
  else if (self->is_way_crossed) AWAIT(find_other_way(self, task));
  if (!self->has_way) FINISH;

  for (; self->need < self->shortfalls->joined->count; self->need++) {
    self->effort[self->need] = effort_for(self, self->need);
    PAUSE(0);
  }
  self->work_end = ctx->work + WORK_TO_EXPLAIN;
  for (self->need = easiest(self); self->need >= 0 && ctx->work < self->work_end;
       self->need = easiest(self)) {
    AWAIT(explain_need(self, task));
    if (task->records.length) FINISH;
    self->effort[self->need] = INT32_MAX;
  }
  output_searched(self, task);
  END;
}
