#include "place/proof.h"

/* Squares. On a larger board, a construction's witnesses come without the squares that cover them.
 */
enum { LARGEST_DRAWN = 10000 };

typedef struct {
  Lists groups;
  int64_t group, member, count;
} GroupOutput;

bool output_groups(Task *task, const Placing *placing) {
  FRAME(GroupOutput, task);
  BEGIN;
  if (placing->proof.group_of) {
    AWAIT(lists_by_label(self, &self->groups, placing->proof.group_of, placing->graph->count,
                         placing->graph->count));
    for (; self->group < self->groups.count; self->group++) {
      Span group = list_at(&self->groups, (int32_t)self->group);
      if (group.length) output_list(task, NA_RECORD_GROUP);
      FOR_EACH (vertex, group) output_square(task, placing->graph->squares[vertex]);
      self->count += group.length > 0;
      PAUSE(2 + 6 * group.length);
    }
    ASSERT(self->count == placing->added);
  } else if (placing->proof.layout) {
    for (; self->group < placing->added; self->group++) {
      output_list(task, NA_RECORD_GROUP);
      for (self->member = 0; self->member < placing->proof.group_size; self->member++) {
        output_square(task, placing->proof.layout(placing, self->group, self->member));
        PAUSE(40);
      }
    }
  }
  END;
}

static void output_witnesses(Task *task, const Needs *needs, const Entries *witnesses) {
  output_list(task, NA_RECORD_WITNESSES);
  for (int32_t i = 0; i < witnesses->length; i++) output_square(task, witnesses->at[i].key);
  if (!needs) return;
  for (int32_t i = 0; i < witnesses->length; i++) {
    int32_t need = needs->need_on[cell_of(task->problem->board, witnesses->at[i].key)];
    output_list(task, NA_RECORD_GROUP);
    FOR_EACH (set, list_at(&needs->instance.adjacent, need))
      output_square(task, needs->squares[set]);
  }
}

static bool seek_witnesses(Task *task, Placing *placing, const void *owner, Entries *found) {
  return should_settle(task, placing) ||
         (want_needs(placing) &&
          find_witnesses(owner, placing->needs, (int32_t)placing->added, found));
}

static bool prove_by_witnesses(Task *task, Placing *placing) {
  FRAME(Entries, placing);
  Proof *proof = &placing->proof;
  BEGIN;
  if (proof->kind == NA_PROOF_SEARCH ||
      (proof->kind == NA_PROOF_FORMULA && area_of(placing->problem->board) <= LARGEST_RECHECKED))
    AWAIT(seek_witnesses(task, placing, self, self));
  while (proof->layout && self->length < placing->added && !failed(ctx)) {
    push_entry(self, self, proof->layout(placing, 0, self->length), 0);
    PAUSE(40);
  }
  if (proof->layout && area_of(placing->problem->board) <= LARGEST_DRAWN)
    AWAIT(want_needs(placing));
  AWAIT(sort_entries(self, self));
  if (self->length != placing->added) FINISH;
  proof->kind = NA_PROOF_WITNESSES;
  output_witnesses(task, placing->needs, self);
  END;
}

bool output_proof(Task *task, Placing *placing) {
  bool is_packing = placing->sense == PACKING;
  if (!(is_packing ? output_groups(task, placing) : prove_by_witnesses(task, placing)))
    return false;
  write_message(&task->formula, &placing->proof.formula);
  task->figures[NA_FIGURE_PROOF] =
      is_packing && !placing->added ? NA_PROOF_GROUPS : placing->proof.kind;
  return true;
}
