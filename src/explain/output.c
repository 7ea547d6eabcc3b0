#include "explain/output.h"

bool dense_of_graph(const void *owner, Dense **dense, const Graph *graph) {
  if (!*dense) *dense = new_dense(owner, graph->count, graph->families, graph->family_count);
  return *dense &&
         adjacency_bits(*dense, &(*dense)->conflicts, graph, (Span){NULL, graph->count}, NULL);
}

void output_set(Task *task, const Graph *graph, const Word *set) {
  FOR_BITS (vertex, set, words_for(graph->count)) output_square(task, graph->squares[vertex]);
}

void output_group(Task *task, const Graph *graph, const Word *set) {
  output_list(task, NA_RECORD_GROUP);
  output_set(task, graph, set);
}

void output_argument(Task *task, const Graph *graph, const Dense *dense, const Argument *argument) {
  for (int32_t i = 0, group = 0; i < argument->steps.length; i++) {
    Step step = argument->steps.at[i];
    NaRole role = step.vertex >= 0 ? NA_ROLE_CASE : i ? NA_ROLE_PATCH : NA_ROLE_ROOT;
    Square square = role == NA_ROLE_CASE ? graph->squares[step.vertex] : 0;
    OUTPUT_RECORD(task, (NaArgument){.head.kind = NA_RECORD_ARGUMENT,
                                     .role = role,
                                     .most = step.most,
                                     .groups = step.groups,
                                     .patches = step.patches,
                                     .cases = step.cases,
                                     .square = record_square(square)});
    if (role == NA_ROLE_PATCH) output_set(task, graph, set_at(dense, &argument->open, i));
    for (int32_t end = group + step.groups; group < end; group++)
      output_group(task, graph, set_at(dense, &argument->groups, group));
  }
}
