#include "puzzle/shortfall.h"

Shortfalls *new_shortfalls(const void *owner, const Needs *needs) {
  const Instance *instance = &needs->instance;
  Shortfalls *self = NEW(owner, Shortfalls, 1);
  if (!self) return NULL;
  self->needs = needs;
  self->joined = new_dense(self, instance->adjacent.count - instance->variables, NULL, 0);
  Dense *joined = self->joined;
  if (!joined) return NULL;
  joined->conflicts = NEW(joined, Word, joined->count * joined->words);
  self->is_open = NEW(self, bool, instance->variables);
  self->bare = new_set(self, joined);
  self->found = new_set(self, joined);
  if (!self->found) return NULL;
  for (int32_t set = 0; set < instance->variables; set++) {
    Word *met = push_set(self, joined, &self->met, NULL);
    FOR_EACH (vertex, list_at(&instance->adjacent, set)) set_bit(met, vertex - instance->variables);
    FOR_BITS (need, met, joined->words) {
      unite(conflicts_in(joined, need), met, joined->words);
      clear_bit(conflicts_in(joined, need), need);
      context_of(self)->work += 10 + joined->words;
    }
  }
  return failed(context_of(self)) ? NULL : self;
}

static void output_members(const Shortfalls *self, Task *task, const Word *set) {
  FOR_BITS (need, set, self->joined->words)
    output_square(task, self->needs->squares[self->needs->instance.variables + need]);
}

void output_needs(const Shortfalls *self, Task *task, const Word *set) {
  output_list(task, NA_RECORD_GROUP);
  output_members(self, task, set);
}

static void suppose(Shortfalls *self, int32_t taken) {
  const Instance *instance = &self->needs->instance;
  copy_set(self->bare, self->joined->all, self->joined->words);
  clear_set(self->found, self->joined->words);
  for (int32_t set = 0; set < instance->variables; set++) self->is_open[set] = set != taken;
  context_of(self)->work += instance->adjacent.count * (20 + self->joined->words);
  if (taken < 0) return;
  subtract(self->bare, met_by(self, taken), self->joined->words);
  FOR_EACH (rival, conflicts_of(instance, taken)) self->is_open[rival] = false;
}

/* If a bare need has no open set, it becomes `found`. */
static bool find_stranded(Shortfalls *self) {
  FOR_BITS (need, self->bare, self->joined->words) {
    Span sets = sets_for(self, need);
    int32_t closed = 0;
    while (closed < sets.length && !self->is_open[sets.at[closed]]) closed++;
    if (closed < sets.length) continue;
    set_bit(self->found, need);
    return true;
  }
  return false;
}

/* Returns the open set that meets most bare needs, and those become `found`. */
static int32_t find_widest(Shortfalls *self) {
  int32_t words = self->joined->words;
  int32_t widest = -1;
  clear_set(self->found, words);
  for (int32_t set = 0; set < self->met.count; set++) {
    if (!self->is_open[set] ||
        count_common(met_by(self, set), self->bare, words) <= count_set(self->found, words))
      continue;
    widest = set;
    copy_set(self->found, met_by(self, set), words);
    intersect(self->found, self->bare, words);
  }
  return widest;
}

static void output_reason(const Shortfalls *self, Task *task, NaShortfallKind reason, int32_t taken,
                          int32_t widest) {
  const Square *squares = self->needs->squares;
  OUTPUT_RECORD(task, (NaShortfall){.head.kind = NA_RECORD_SHORTFALL,
                                    .reason = reason,
                                    .taken = record_square(taken < 0 ? 0 : squares[taken]),
                                    .widest = record_square(widest < 0 ? 0 : squares[widest])});
  output_members(self, task, self->found);
  output_needs(self, task, self->bare);
  if (reason != NA_SHORTFALL_WITNESSES) return;
  FOR_BITS (need, self->found, self->joined->words) {
    output_list(task, NA_RECORD_GROUP);
    FOR_EACH (set, sets_for(self, need))
      if (self->is_open[set]) output_square(task, squares[set]);
  }
}

bool output_shortfall(Shortfalls *self, Task *task, int32_t taken, int32_t left) {
  int32_t words = self->joined->words;
  suppose(self, taken);
  if (find_stranded(self)) {
    output_reason(self, task, NA_SHORTFALL_STRANDED, taken, -1);
  } else if (fits(self->joined, self->bare, left + 1, self->found) == FITS) {
    output_reason(self, task, NA_SHORTFALL_WITNESSES, taken, -1);
  } else {
    int32_t widest = find_widest(self);
    if (left * count_set(self->found, words) >= count_set(self->bare, words)) return false;
    output_reason(self, task, NA_SHORTFALL_REACH, taken, widest);
  }
  return true;
}
