/* The arrangements task: a lister, read in batches that start at one and double. */
#include "attack/conflicts.h"
#include "list/list.h"
#include "place/chain.h"
#include "place/listing.h"

enum { FULL_BATCH = 8192 /* words */, WORK_BEFORE_FLUSH = 2000000 };

typedef struct {
  Graph *graph;
  Chain *chain;
  Symmetries *symmetries;
  uint8_t *labels;
  Lister *lister;
  Skipper *skipper;
  int32_t only_kind; /* of a mixed set that has one; otherwise -1 */
  int32_t batch;
  int64_t flush_at;
} Arrangements;

/* An arrangement that has been found is not kept waiting while the next proves hard. */
static bool list_or_flush(Arrangements *self, Task *task) {
  bool found = self->lister->next(self->lister);
  task->batch_ready = !found && task->records.length && context_of(self)->work >= self->flush_at;
  return found;
}

static Lister *lister_for(Arrangements *self, const Task *task) {
  const Placing *best = self->chain ? placing_of(self->chain) : NULL;
  int64_t add = best ? best->added : option(task, NA_OPTION_ADD);
  if (add == NA_ADD_SET) return new_mixed_lister(self, self->symmetries->kinds);
  if (add == NA_ADD_EACH) add = NA_ADD_ANY;
  return self->graph ? new_packing_lister(self, self->graph, add, best)
                     : new_cover_lister(self, task->problem, add);
}

static void output(Arrangements *self, Task *task) {
  Span chosen = self->lister->chosen;
  bool is_mixed = option(task, NA_OPTION_ADD) == NA_ADD_SET || self->only_kind >= 0;
  if (!task->records.length) self->flush_at = context_of(self)->work + WORK_BEFORE_FLUSH;
  output_list(task, is_mixed ? NA_RECORD_MIXED_ARRANGEMENT : NA_RECORD_ARRANGEMENT);
  FOR_EACH (vertex, chosen) {
    NaPlaced placed = {record_square(self->lister->squares[vertex]),
                       MAX(self->only_kind, vertex % self->symmetries->kinds->count)};
    output_items(task, &placed, is_mixed ? sizeof placed : sizeof placed.square);
  }
  if (task->records.length <= self->batch) return;
  self->batch = MIN(FULL_BATCH, 2 * task->records.length);
  deliver_batch(task);
}

bool arrangements_task(Task *task) {
  FRAME(Arrangements, task);
  BEGIN;
  if (!require_countable(task)) return false;
  self->only_kind = simplify_set(task);
  AWAIT(require_no_conflicts(task->problem));
  if (task->problem->goal == NA_GOAL_PACK && option(task, NA_OPTION_ADD) != NA_ADD_SET) {
    self->graph = NEW(self, Graph, 1);
    AWAIT(graph_of_problem(self->graph, task->problem));
  }
  if (option(task, NA_OPTION_ADD) == NA_ADD_MAX) {
    self->chain = chain_for_problem(self, task->problem, self->graph);
    RETURN_IF_FAILED;
    placing_of(self->chain)->wants_first = true;
    AWAIT(find_optimum(self->chain));
  }
  self->symmetries = NEW(self, Symmetries, 1);
  AWAIT(find_symmetries(self->symmetries, task, self->graph));
  self->labels = NEW(self, uint8_t, area_of(task->problem->board));
  self->lister = lister_for(self, task);
  self->skipper = new_skipper(self, task, self->symmetries->kinds, self->lister);
  for (;;) {
    AWAIT(list_or_flush(self, task));
    if (!self->lister->chosen.at) FINISH;
    if (self->symmetries->order == 1 ||
        is_first_of_class(self->symmetries, self->lister, self->labels)) {
      if (is_skipping(self->skipper)) AWAIT(skip_some(self->skipper));
      else output(self, task);
    }
    PAUSE(10 + 4 * self->lister->chosen.length);
  }
  END;
}
