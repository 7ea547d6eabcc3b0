/* The place task: the chain, then the first arrangement if it is wanted, then the answer. */
#include "attack/conflicts.h"
#include "model/task.h"
#include "place/answer.h"
#include "place/chain.h"
#include "place/listing.h"
#include "place/proof.h"

enum { MOST_CHECKED = 2000 };

typedef struct {
  Chain *chain;
  Answer *answer;
  Lister *lister;
} Place;

static bool search(Place *self) {
  return !reports(self->answer) && (should_settle(self->answer) || run_chain(self->chain));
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
  Placing *placing = self->chain ? placing_of(self->chain) : NULL;
  BEGIN;
  AWAIT(require_piece(task->problem) && require_no_conflicts(task->problem));
  self->chain = chain_for_problem(self, task->problem, NULL);
  self->answer = NEW(self, Answer, 1);
  RETURN_IF_FAILED;
  placing = placing_of(self->chain);
  *self->answer = (Answer){.task = task, .placing = placing};
  placing->wants_first = option(task, NA_OPTION_LEXICOGRAPHIC);
  placing->wants_proof = option(task, NA_OPTION_PROOF);
  AWAIT(search(self));
  if (placing->wants_first && !placing->is_first && placing->graph && is_settled(placing)) {
    self->lister = new_listing(self, placing->graph, placing->added, placing);
    AWAIT(adopt_first(self->answer, self->lister));
  }
  AWAIT(output_answer(self->answer));
  ASSERT(is_independent(placing));
  if (!placing->wants_proof || !is_settled(placing)) FINISH;

  AWAIT(output_groups(task, placing));
  text_format(task->formula, MESSAGE_BYTES, "%s", placing->proof.formula);
  task->figures[NA_FIGURE_PROOF] = placing->added ? placing->proof.kind : NA_PROOF_GROUPS;
  END;
}
