/* The place task: the chain, then the first arrangement if it is wanted, then the answer and its
 * proof. */
#include "attack/conflicts.h"
#include "place/answer.h"
#include "place/chain.h"
#include "place/cover_listing.h"
#include "place/listing.h"
#include "place/proof.h"

enum { MOST_CHECKED = 2000 };

typedef struct {
  Chain *chain;
  Answer *answer;
  Lister *lister;
} Place;

static void pose(Place *self, Task *task) {
  self->chain = chain_for_problem(self, task->problem, NULL);
  self->answer = NEW(self, Answer, 1);
  if (!self->answer) return;
  Placing *placing = placing_of(self->chain);
  *self->answer = (Answer){.task = task, .placing = placing};
  placing->wants_first = option(task, NA_OPTION_LEXICOGRAPHIC);
  placing->wants_proof = option(task, NA_OPTION_PROOF);
}

static bool search(Place *self, const Task *task) {
  const Placing *placing = placing_of(self->chain);
  if (option(task, NA_OPTION_SETTLE) && placing->has_tried && !placing->answered)
    return fail(context_of(self), NA_STATUS_LIMIT,
                "No cover was found within the time limit, and there may be none.");
  if (reports(self->answer)) return false;
  return should_settle(self->answer) || (run_chain(self->chain) && require_answer(placing));
}

/* NULL if the first arrangement is not wanted, is known, or is out of reach. */
static Lister *lister_for_first(const Place *self, const Placing *placing) {
  if (!placing->wants_first || placing->is_first || !is_settled(placing)) return NULL;
  if (placing->graph) return new_listing(self, placing->graph, placing->added, placing);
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
  BEGIN;
  AWAIT(require_piece(task->problem) && require_no_conflicts(task->problem));
  pose(self, task);
  AWAIT(search(self, task));
  self->lister = lister_for_first(self, self->answer->placing);
  if (self->lister) AWAIT(adopt_first(self->answer, self->lister));
  AWAIT(output_answer(self->answer));
  ASSERT(is_independent(self->answer->placing));
  if (self->answer->placing->wants_proof && is_settled(self->answer->placing))
    AWAIT(output_proof(self->answer));
  END;
}
