/* A bound for pieces that ride no line, which on an empty board the search would take long to give:
 * the number of cliques in a first-fit partition. If that is tight, they are the proof. */
#include "graph/partition.h"
#include "place/placing.h"

typedef struct {
  Partition *partition;
} FirstFit;

bool bound_by_first_fit(Placing *placing) {
  FRAME(FirstFit, placing);
  const Graph *graph = placing->graph;
  BEGIN;
  if (is_settled(placing) || graph->shape->lines) FINISH;
  self->partition = NEW(placing, Partition, 1);
  AWAIT(partition_graph(self->partition, graph));
  tighten_bound(placing, "first-fit", self->partition->count, NA_PROOF_NONE);
  if (self->partition->count == placing->bound) prove_by_groups(placing, self->partition->of);
  END;
}
