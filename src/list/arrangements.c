/* The arrangements task: a listing, read in batches that start at one and double. */
#include "attack/conflicts.h"
#include "cover/fewest.h"
#include "cover/listing.h"
#include "model/task.h"
#include "place/chain.h"
#include "place/listing.h"

enum { FULL_BATCH = 8192 /* numbers output */, WORK_BEFORE_FLUSH = 2000000 };

typedef struct {
  int resume;
  Conflicts *conflicts;
  Graph *graph;
  Chain *chain;
  Fewest *fewest;
  Lister *lister;
  int32_t batch;
  int64_t flush_at;
} Arrangements;

/* An arrangement that has been found is not kept waiting while the next proves hard. */
static bool list_or_flush(Arrangements *self, Task *task) {
  bool found = self->lister->next(self->lister);
  task->batch_ready = !found && task->numbers.length && context_of(self)->work >= self->flush_at;
  return found;
}

static bool arrangements_step(Arrangements *self, Task *task) {
  const Problem *problem = task->problem;
  int64_t size = option(task, NA_OPTION_ADD);
  BEGIN;
  if (!require_piece(problem)) return false;
  if (problem->goal == NA_GOAL_PACK) {
    AWAIT(require_no_conflicts(self, &self->conflicts, problem));
    self->graph = NEW(self, Graph, 1);
    AWAIT(graph_of_problem(self->graph, problem));
    if (size == NA_ADD_MAX) {
      self->chain = chain_for_problem(self, problem, self->graph);
      AWAIT(find_most(self->chain));
      size = placing_of(self->chain)->added;
    }
    self->lister =
        new_listing(self, self->graph, size, self->chain ? placing_of(self->chain) : NULL);
  } else {
    if (size == NA_ADD_MAX) {
      self->fewest = new_fewest(self, problem);
      AWAIT(find_fewest(self->fewest));
      size = self->fewest->placing->added;
    }
    self->lister = new_cover_lister(self, problem, size);
  }
  for (;;) {
    AWAIT(list_or_flush(self, task));
    Span chosen = self->lister->chosen;
    if (!chosen.at) FINISH;
    if (!task->numbers.length) self->flush_at = ctx->work + WORK_BEFORE_FLUSH;
    push_int(task, &task->numbers, chosen.length);
    FOR_EACH (vertex, chosen) push_square(task, &task->squares, self->lister->squares[vertex]);
    if (task->numbers.length + task->squares.length > self->batch) {
      self->batch = MIN(FULL_BATCH, 2 * (task->numbers.length + task->squares.length));
      deliver_batch(task);
    }
    PAUSE(10 + 4 * chosen.length);
  }
  END;
}

DEFINE_ROUTINE(ARRANGEMENTS_TASK, Arrangements, arrangements_step);
