#include "place/placing.h"

#include "base/text.h"

bool offer(Placing *placing, const char *method, int64_t count, bool is_first) {
  bool larger = !placing->answered || count > placing->added;
  if (!larger && !(count == placing->added && is_first && !placing->is_first)) return false;
  ASSERT(count <= placing->bound);
  if (!RESERVE(placing, placing->best, count)) return false;
  placing->best.length = 0;
  placing->layout = NULL;
  placing->added = count;
  placing->answered = true;
  placing->is_first = is_first;
  if (larger) placing->method = method;
  context_of(placing)->work += count;
  return true;
}

void adopt_layout(Placing *placing, const char *method, int64_t count, Layout *layout) {
  placing->added = placing->bound = count;
  placing->layout = layout;
  placing->answered = true;
  placing->method = method;
}

void tighten_bound(Placing *placing, const char *method, int64_t bound, NaProof kind) {
  if (bound >= placing->bound) return;
  ASSERT(bound >= placing->added);
  placing->bound = bound;
  placing->method = method;
  placing->proof = (Proof){.kind = kind};
}

void prove_by_groups(Placing *placing, const int32_t *group_of) {
  placing->proof.kind = NA_PROOF_GROUPS;
  placing->proof.group_of = group_of;
}

void prove_by_layout(Placing *placing, GroupLayout *layout, int64_t group_size) {
  placing->proof.kind = NA_PROOF_GROUPS;
  placing->proof.layout = layout;
  placing->proof.group_size = group_size;
}

void prove_by_formula(Placing *placing, const char *format, ...) {
  va_list values;
  va_start(values, format);
  text_format_list(placing->proof.formula, MESSAGE_BYTES, NULL, format, values);
  va_end(values);
  if (placing->proof.kind != NA_PROOF_GROUPS) placing->proof.kind = NA_PROOF_FORMULA;
}

void bound_by_free_lines(Placing *placing, int32_t rows, int32_t cols) {
  placing->bound = MIN(rows, cols);
  prove_by_formula(placing, "Each free %s holds at most one piece, and that makes %l.",
                   rows <= cols ? "row" : "column", placing->bound);
}

bool want_adjacency(Placing *placing) {
  if (!placing->adjacency_tried)
    placing->adjacency_tried = adjacency_lists(placing, &placing->adjacent, placing->graph);
  return placing->adjacency_tried;
}

Span neighbours_in(const Placing *placing, int32_t vertex) {
  if (!placing->adjacent.items) return neighbours(placing->graph, vertex);
  Span found = list_at(&placing->adjacent, vertex);
  context_of(placing)->work += found.length + 2;
  return found;
}
