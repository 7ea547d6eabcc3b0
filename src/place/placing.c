#include "place/placing.h"

bool offer(Placing *placing, const char *method, int64_t count, bool is_first) {
  bool is_better = !placing->answered || placing->sense * (count - placing->added) > 0;
  if (!is_better && !(count == placing->added && is_first && !placing->is_first)) return false;
  ASSERT(placing->sense * (placing->bound - count) >= 0);
  if (!RESERVE(placing, placing->best, count)) return false;
  placing->best.length = 0;
  placing->layout = NULL;
  placing->added = count;
  placing->answered = true;
  placing->is_first = is_first;
  if (is_better) placing->method = method;
  context_of(placing)->work += count;
  return true;
}

void adopt_layout(Placing *placing, const char *method, int64_t count, Layout *layout) {
  if (count > LARGEST_EXACT) fail(context_of(placing), NA_STATUS_LIMIT, SAY(PAST_NUMBER, count));
  placing->added = count;
  placing->bound = count;
  placing->layout = layout;
  placing->answered = true;
  placing->method = method;
}

void tighten_bound(Placing *placing, const char *method, int64_t bound, NaProof kind) {
  if (placing->sense * (bound - placing->bound) >= 0) return;
  ASSERT(!placing->answered || placing->sense * (bound - placing->added) >= 0);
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

void prove_by_formula(Placing *placing, Message formula) {
  placing->proof.formula = formula;
  if (placing->proof.kind != NA_PROOF_GROUPS) placing->proof.kind = NA_PROOF_FORMULA;
}

void bound_by_free_lines(Placing *placing, int32_t rows, int32_t cols) {
  placing->bound = MIN(rows, cols);
  prove_by_formula(placing, SAY(FREE_LINES, rows > cols, placing->bound));
}

bool want_adjacency(Placing *placing) {
  if (!placing->adjacency_tried)
    placing->adjacency_tried = adjacency_lists(placing, &placing->adjacent, placing->graph);
  return placing->adjacency_tried;
}

bool want_needs(Placing *placing) {
  if (!placing->needs) placing->needs = NEW(placing, Needs, 1);
  if (!placing->has_needs)
    placing->has_needs = placing->needs && needs_of_problem(placing->needs, placing->problem);
  return placing->has_needs;
}
