/* The explain task. The placing chain gives the maximum, and often groups for it. On a board that
 * is not large, clearer arguments are sought too. */
#include "attack/conflicts.h"
#include "explain/clearest.h"
#include "explain/output.h"
#include "explain/tiling.h"
#include "place/chain.h"
#include "place/proof.h"

enum { LONGEST_ARGUMENT = 2000, WORK_FOR_SHORTER = 60000000 };

typedef struct {
  Graph *graph;
  Chain *chain;
  Dense *dense;
  Arguing *arguing;
  Claim claim;
  Argument *best;
} Explain;

static bool has_groups(const Explain *self) {
  const Placing *placing = self->chain ? placing_of(self->chain) : NULL;
  return placing && (placing->proof.kind == NA_PROOF_GROUPS || !placing->added);
}

/* One family's cliques cannot be bettered. */
static bool has_plain_groups(const Explain *self) {
  for (int32_t i = 0; self->chain && i < self->graph->family_count; i++)
    if (placing_of(self->chain)->proof.group_of == self->graph->families[i].of) return true;
  return false;
}

/* Resumable: seeks `best`, by tiles on an empty board and otherwise by cases. */
static bool seek_argument(Explain *explain, const Problem *problem) {
  FRAME(Tiling, explain);
  Claim *claim = &explain->claim;
  const Graph *graph = explain->graph;
  BEGIN;
  AWAIT(dense_of_graph(explain, &explain->dense, graph));
  explain->arguing = new_arguing(explain, explain->dense, graph);
  RETURN_IF_FAILED;
  *claim = (Claim){.open = explain->dense->all, .most = claim->most, .longest = LONGEST_ARGUMENT};
  while (!(problem->features & MARKS) && !graph->family_count && !claim->tiles) {
    TilingStatus status = try_tiling(self, explain->dense, graph, claim->most);
    if (status == TILING_EXHAUSTED) break;
    claim->tiles = status == TILING_FOUND ? &self->tiles : NULL;
    claim->tile_most = self->most.at;
    PAUSE(10);
  }
  if (claim->tiles) AWAIT(argue(explain->arguing, claim, &explain->best));
  /* Only plainer groups can beat the chain's, and only lines and regions are plainer. */
  if (explain->best || (has_groups(explain) && !graph->family_count)) FINISH;
  if (has_groups(explain) && placing_of(explain->chain)->proof.group_of)
    explain->best =
        argument_of_partition(explain->arguing, placing_of(explain->chain)->proof.group_of);
  else if (has_groups(explain)) claim->longest = 1;
  AWAIT(argue_clearly(explain->arguing, claim, WORK_FOR_SHORTER, &explain->best));
  END;
}

bool explain_task(Task *task) {
  FRAME(Explain, task);
  const Problem *problem = task->problem;
  int64_t add = option(task, NA_OPTION_ADD);
  BEGIN;
  AWAIT(require_piece(problem) && require_no_conflicts(problem));
  if (add > 0 || area_of(problem->board) <= MAX_VISITED) {
    self->graph = NEW(self, Graph, 1);
    AWAIT(graph_of_problem(self->graph, problem));
  }
  if (add <= 0) {
    self->chain = chain_for_problem(self, problem, self->graph);
    RETURN_IF_FAILED;
    placing_of(self->chain)->wants_proof = true;
    AWAIT(find_optimum(self->chain));
  }
  self->claim.most = (int32_t)MIN(add > 0 ? add - 1 : placing_of(self->chain)->added, MAX_VISITED);
  if (self->graph && self->graph->count <= MOST_DENSE && !has_plain_groups(self))
    AWAIT(seek_argument(self, problem));
  if (self->best) {
    output_argument(task, self->graph, self->dense, self->best);
  } else if (has_groups(self)) {
    OUTPUT_RECORD(task, (NaArgument){.head.kind = NA_RECORD_ARGUMENT,
                                     .most = self->claim.most,
                                     .groups = self->claim.most});
    AWAIT(output_groups(task, placing_of(self->chain)));
  } else {
    return fail(ctx, NA_STATUS_LIMIT,
                SAY(NO_ARGUMENT, LONGEST_ARGUMENT, self->graph ? MOST_DENSE : MAX_LIST));
  }
  END;
}
