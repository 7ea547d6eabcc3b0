/* The place task: the chain, then the first arrangement if it is wanted, then the answer. */
#include "attack/conflicts.h"
#include "model/task.h"
#include "place/chain.h"
#include "place/listing.h"
#include "place/proof.h"

enum { MOST_CHECKED = 2000 };

typedef struct {
  int resume;
  Conflicts *conflicts;
  Chain *chain;
  Listing *listing;
  Sort *sort;
  GroupOutput *output;
  int64_t listed;
  int64_t reported_at, reported; /* the work done at the last report, and the most it has listed */
} Place;

/* Lets NA_OPTION_SETTLE cut a stage short, once there is something to settle for. */
static bool should_settle(const Task *task, const Placing *placing) {
  return option(task, NA_OPTION_SETTLE) && placing->answered;
}

/* Hands over the best so far, if that is due. It is not charged, since the methods take turns by
 * the meter, and watching must not change the answer. */
static bool reports(Place *self, Task *task) {
  const Placing *placing = placing_of(self->chain);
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
  Placing *placing = placing_of(self->chain);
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
  FOR_EACH (vertex, arrangement_in(listing)) add_square(placing, placing->graph->squares[vertex]);
}

static bool find_first(Place *self, Task *task) {
  Placing *placing = placing_of(self->chain);
  if (should_settle(task, placing)) return true;
  if (reports(self, task) || !next_arrangement(self->listing)) return false;
  adopt_first(placing, self->listing);
  return true;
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

static bool place_step(Place *self, Task *task) {
  Placing *placing = self->chain ? placing_of(self->chain) : NULL;
  int64_t offset = option(task, NA_OPTION_OFFSET);
  BEGIN;
  AWAIT(require_piece(task->problem) &&
        require_no_conflicts(self, &self->conflicts, task->problem));
  self->chain = chain_for_problem(self, task->problem, NULL);
  RETURN_IF_FAILED;
  placing = placing_of(self->chain);
  placing->wants_first = option(task, NA_OPTION_LEXICOGRAPHIC);
  placing->wants_proof = option(task, NA_OPTION_PROOF);
  AWAIT(search(self, task));
  if (placing->wants_first && !placing->is_first && placing->graph && is_settled(placing)) {
    self->listing = new_listing(self, placing->graph, placing->added, placing);
    AWAIT(find_first(self, task));
  }
  task->figures[NA_FIGURE_LEXICOGRAPHIC] = placing->is_first && is_settled(placing);

  AWAIT(sort_entries(self, &self->sort, &placing->best));
  ASSERT(is_independent(placing));
  for (self->listed = offset;
       self->listed < MIN(placing->added, offset + option(task, NA_OPTION_LIMIT)); self->listed++) {
    push_square(task, &task->squares, nth_square(placing, self->listed));
    PAUSE(30);
  }
  if (!placing->wants_proof || !is_settled(placing)) FINISH;

  AWAIT(output_groups(task, &self->output, placing));
  task->formula = placing->proof.formula;
  task->figures[NA_FIGURE_PROOF] = placing->added ? placing->proof.kind : NA_PROOF_GROUPS;
  END;
}

DEFINE_ROUTINE(PLACE_TASK, Place, place_step);
