/* A bound for pieces that ride no line, which on an empty board the search would take long to give:
 * the number of cliques in a first-fit partition. If that is tight, they are the proof. */
#include "graph/graph.h"
#include "place/placing.h"

bool bound_by_first_fit(Placing *placing) {
  FRAME(Partition, placing);
  const Graph *graph = placing->graph;
  BEGIN;
  if (is_settled(placing) || graph->shape->lines) FINISH;
  AWAIT(partition_graph(placing, self, graph));
  tighten_bound(placing, "first-fit", self->count, NA_PROOF_NONE);
  if (self->count == placing->bound) prove_by_groups(placing, self->of);
  END;
}
