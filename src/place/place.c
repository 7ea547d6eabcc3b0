/* The place task: the chain, then the first arrangement if it is wanted, then the answer. */
#include "attack/cast.h"
#include "model/task.h"
#include "place/listing.h"
#include "place/pairing.h"

typedef struct {
  int resume;
  Cast *cast;
  Chain *chain;
  Listing *listing;
  Sort *sort;
  Packing *packing;
  Lists groups;
  int64_t index, across;
  int64_t reported_at, reported; /* the work done at the last report, and the most it has listed */
} Place;

/* Lets NA_OPTION_SETTLE cut a stage short, once there is something to settle for. */
static bool should_settle(const Task *task, const Placing *placing) {
  return option(task, NA_OPTION_SETTLE) && placing->answered;
}

/* Hands over the best so far, if that is due. It is not charged, since the methods take turns by
 * the meter, and watching must not change the answer. */
static bool reports(Place *self, Task *task) {
  const Placing *placing = self->chain->placing;
  Context *ctx = context_of(self);
  int64_t every = option(task, NA_OPTION_REPORT_EVERY);
  int64_t work = ctx->work;
  if (!every || work < self->reported_at + every || !placing->answered ||
      placing->added > option(task, NA_OPTION_LIMIT))
    return false;
  for (int64_t i = 0; placing->added > self->reported && i < placing->added; i++)
    push_square(task, &task->squares, nth_square(placing, i));
  self->reported = placing->added;
  self->reported_at = ctx->work = work;
  deliver_batch(task);
  return true;
}

static bool search(Place *self, Task *task) {
  Placing *placing = self->chain->placing;
  if (reports(self, task)) return false;
  bool done = should_settle(task, placing) || run_chain(self->chain);
  task->figures[NA_FIGURE_ADDED] = (double)placing->added;
  task->figures[NA_FIGURE_BOUND] = (double)placing->bound;
  task->figures[NA_FIGURE_NODES] = (double)placing->nodes;
  task->method = placing->method;
  return done;
}

static void adopt_first(Placing *placing, const Listing *listing) {
  if (!offer(placing, placing->method, placing->added, true)) return;
  for (int32_t i = 0; i < listing->chosen.length; i++)
    add_square(placing, placing->graph->squares[listing->chosen.at[i]]);
}

static bool find_first(Place *self, Task *task) {
  Placing *placing = self->chain->placing;
  if (should_settle(task, placing)) return true;
  if (reports(self, task) || !next_arrangement(self->listing)) return false;
  adopt_first(placing, self->listing);
  return true;
}

/* Paired rooks on a board too large for a graph may still leave few enough squares to list. */
static int64_t free_along_paired_line(const Placing *placing) {
  const Problem *problem = placing->problem;
  return placing->layout_data ? MAX(problem->board.rows, problem->board.cols) - problem->given
                              : MAX_LIST + 1;
}

static Square on_paired_line(const Placing *placing, int64_t line, int64_t across) {
  const TakenLines *taken = placing->layout_data;
  bool by_rows = placing->problem->board.rows <= placing->problem->board.cols;
  return square_at(nth_free_line(&taken->rows, by_rows ? line : across),
                   nth_free_line(&taken->cols, by_rows ? across : line));
}

static bool place_step(Place *self, Task *task) {
  Placing *placing = self->chain ? self->chain->placing : NULL;
  int64_t offset = option(task, NA_OPTION_OFFSET);
  BEGIN;
  AWAIT(require_piece(task->problem) && require_no_conflicts(self, &self->cast, task->problem));
  self->chain = chain_for_problem(self, task->problem);
  RETURN_IF_FAILED;
  placing = self->chain->placing;
  placing->wants_first = option(task, NA_OPTION_LEXICOGRAPHIC);
  placing->wants_proof = option(task, NA_OPTION_PROOF);
  AWAIT(search(self, task));
  if (placing->wants_first && !placing->is_first && placing->graph && is_settled(placing)) {
    self->listing = new_listing(self, placing->graph, placing->added, placing);
    AWAIT(find_first(self, task));
  }
  task->figures[NA_FIGURE_LEXICOGRAPHIC] = placing->is_first && is_settled(placing);

  AWAIT(sort_entries(self, &self->sort, &placing->best));
  for (self->index = offset;
       self->index < MIN(placing->added, offset + option(task, NA_OPTION_LIMIT)); self->index++) {
    push_square(task, &task->squares, nth_square(placing, self->index));
    PAUSE(30);
  }
  if (!placing->wants_proof || !is_settled(placing)) FINISH;

  if (placing->group_of) {
    AWAIT(lists_by_label(self, &self->packing, &self->groups, placing->group_of,
                         placing->graph->count, placing->graph->count));
    for (self->index = 0; self->index < self->groups.count; self->index++) {
      Span group = list_at(&self->groups, (int32_t)self->index);
      FOR_EACH (vertex, group) push_square(task, &task->groups, placing->graph->squares[vertex]);
      if (group.length) push_square(task, &task->groups, 0);
      PAUSE(2 + 6 * group.length);
    }
  } else if (placing->added <= MAX_LIST / MAX(1, free_along_paired_line(placing))) {
    for (self->index = 0; self->index < placing->added; self->index++) {
      for (self->across = 0; self->across < free_along_paired_line(placing); self->across++) {
        push_square(task, &task->groups, on_paired_line(placing, self->index, self->across));
        PAUSE(40);
      }
      push_square(task, &task->groups, 0);
    }
  }
  task->formula = placing->formula;
  END;
}

DEFINE_ROUTINE(PLACE_TASK, Place, place_step);
