/* The place task: the chain, then the first arrangement if it is wanted, then the answer and its
 * proof. */
#include "attack/conflicts.h"
#include "place/chain.h"
#include "place/listing.h"
#include "place/proof.h"

enum { MOST_CHECKED = 2000 };

typedef struct {
  Task *task;
  Chain *chain;
  Placing *placing; /* the chain's */
  Lister *lister;
  int64_t reported_at, reported; /* the work done at the last report, and how many it listed */
  int64_t listed;
} Place;

static void update_figures(const Place *self) {
  const Placing *placing = self->placing;
  double *figures = self->task->figures;
  figures[NA_FIGURE_ADDED] = (double)placing->added;
  figures[NA_FIGURE_BOUND] =
      placing->answered || placing->sense == PACKING ? (double)placing->bound : 0;
  figures[NA_FIGURE_NODES] = (double)placing->nodes;
  figures[NA_FIGURE_LEXICOGRAPHIC] = placing->is_first && placing->added == placing->bound;
  self->task->method = placing->method;
}

/* Updates the figures. Hands over the best so far if that is due, and then gives true: the caller
 * must pause. It is not charged, since the methods take turns by the meter, and watching must not
 * change the answer. */
static bool reports(Place *self) {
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

/* Resumable: takes the lister's first arrangement, which is as good as the best, unless it settles.
 */
static bool adopt_first(Place *self, Lister *lister) {
  Placing *placing = self->placing;
  if (should_settle(self->task, placing)) return true;
  if (reports(self) || !lister->next(lister)) return false;
  if (!offer(placing, placing->method, placing->added, true)) return !failed(context_of(self));
  FOR_EACH (vertex, lister->chosen) add_square(placing, lister->squares[vertex]);
  return true;
}

static bool search(Place *self) {
  const Placing *placing = self->placing;
  if (option(self->task, NA_OPTION_SETTLE) && placing->has_tried && !placing->answered)
    return fail(context_of(self), NA_STATUS_LIMIT, SAY(NO_COVER_IN_TIME));
  if (reports(self)) return false;
  return should_settle(self->task, placing) || (run_chain(self->chain) && require_answer(placing));
}

/* NULL if the first arrangement is not wanted, is known, or is out of reach. */
static Lister *lister_for_first(const Place *self, const Placing *placing) {
  if (!placing->wants_first || placing->is_first || !is_settled(placing)) return NULL;
  if (placing->graph) return new_packing_lister(self, placing->graph, placing->added, placing);
  if (placing->sense == PACKING) return NULL;
  if (placing->layout && area_of(placing->problem->board) > LARGEST_RECHECKED) return NULL;
  return new_cover_lister(self, placing->problem, placing->added);
}

/* For assertions, on a graph small enough to check at once: no two of the pieces are neighbours. */
static bool is_independent(const Placing *placing) {
  const Graph *graph = placing->graph;
  if (!graph || graph->count > MOST_CHECKED || placing->layout) return true;
  int64_t work = context_of(graph)->work;
  bool holds = placing->best.length == placing->added;
  for (int32_t i = 0; i < placing->best.length; i++)
    FOR_EACH (other, neighbours(graph, vertex_on(graph, placing->best.at[i].key)))
      holds &= !find_entry(&placing->best, graph->squares[other]);
  context_of(graph)->work = work;
  return holds;
}

bool place_task(Task *task) {
  FRAME(Place, task);
  int64_t offset = option(task, NA_OPTION_OFFSET);
  BEGIN;
  AWAIT(require_piece(task->problem) && require_no_conflicts(task->problem));
  self->task = task;
  self->chain = chain_for_problem(self, task->problem, NULL);
  RETURN_IF_FAILED;
  self->placing = placing_of(self->chain);
  self->placing->wants_first = option(task, NA_OPTION_LEXICOGRAPHIC);
  self->placing->wants_proof = option(task, NA_OPTION_PROOF);
  AWAIT(search(self));
  self->lister = lister_for_first(self, self->placing);
  if (self->lister) AWAIT(adopt_first(self, self->lister));
  update_figures(self);
  AWAIT(sort_entries(self, &self->placing->best));
  ASSERT(is_independent(self->placing));
  output_list(task, NA_RECORD_ARRANGEMENT);
  for (; self->listed < MIN(self->placing->added - offset, option(task, NA_OPTION_LIMIT));
       self->listed++) {
    output_square(task, nth_square(self->placing, offset + self->listed));
    PAUSE(30);
  }
  if (self->placing->wants_proof && is_settled(self->placing))
    AWAIT(output_proof(task, self->placing));
  END;
}
