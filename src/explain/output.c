#include "explain/output.h"

bool dense_of_graph(const void *owner, Dense **dense, const Graph *graph) {
  if (!*dense) *dense = new_dense(owner, graph->count, graph->families, graph->family_count);
  return *dense &&
         adjacency_bits(*dense, &(*dense)->conflicts, graph, (Span){NULL, graph->count}, NULL);
}

void output_set(Task *task, Ints *list, const Graph *graph, const Word *set) {
  FOR_BITS(vertex, set, words_for(graph->count)) push_square(task, list, graph->squares[vertex]);
  if (list == &task->groups) push_square(task, list, 0);
}

void output_step(Task *task, Step step, Square square) {
  int32_t fields[] = {step.most, step.groups, step.patches, step.cases};
  for (int32_t i = 0; i < LENGTH(fields); i++) push_int(task, &task->numbers, fields[i]);
  push_square(task, &task->numbers, square);
}

void output_argument(Task *task, const Graph *graph, const Dense *dense, const Argument *argument) {
  for (int32_t i = 0, group = 0; i < argument->steps.length; i++) {
    Step step = argument->steps.at[i];
    output_step(task, step, step.vertex < 0 ? 0 : graph->squares[step.vertex]);
    if (i && step.vertex < 0)
      output_set(task, &task->groups, graph, set_at(dense, &argument->open, i));
    for (int32_t end = group + step.groups; group < end; group++)
      output_set(task, &task->groups, graph, set_at(dense, &argument->groups, group));
  }
}
