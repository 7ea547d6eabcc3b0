#include "search/relax/rows.h"

#include "base/numbers.h"

static void close_row(Rows *self, int32_t limit) {
  ASSERT(self->first.length == self->dual.length + 1 || failed(context_of(self)));
  push_int(self, &self->first, self->members.length);
  push_int(self, &self->limit, limit);
  push_int(self, &self->dual, 0);
}

Rows *new_rows(const void *owner, const Instance *instance) {
  Rows *self = NEW(owner, Rows, 1);
  if (!self || !RESERVE(self, self->members, instance->variables + 1)) return NULL;
  self->sense = instance->sense;
  self->lasting = instance->adjacent.count - instance->variables;
  self->fingerprint_bits = table_bits(4 * (int64_t)instance->variables);
  self->fingerprints = NEW(self, uint32_t, (int64_t)1 << self->fingerprint_bits);
  push_int(self, &self->first, 0);
  for (int32_t need = instance->variables; need < instance->adjacent.count; need++) {
    FOR_EACH (variable, list_at(&instance->adjacent, need))
      push_int(self, &self->members, variable);
    close_row(self, 1);
  }
  return failed(context_of(self)) ? NULL : self;
}

Span open_row(const Rows *self) {
  int32_t first = self->first.at[self->first.length - 1];
  return (Span){self->members.at + first, self->members.length - first};
}

/* Gives the row's slot, and what stands there if it is in the pool. */
static uint32_t *slot_of(const Rows *self, Span row, int32_t limit, uint32_t *print) {
  uint64_t sum = (uint64_t)limit << 20;
  FOR_EACH (vertex, row) {
    uint64_t mixed = stirred((uint64_t)vertex + 1);
    sum += (mixed ^ mixed >> 29) * mixed;
  }
  *print = (uint32_t)(sum >> 20);
  return &self->fingerprints[hash_bits(sum, self->fingerprint_bits)];
}

bool offer_row(Rows *self, int32_t limit, bool is_wanted) {
  uint32_t print = 0;
  uint32_t *slot = is_wanted ? slot_of(self, open_row(self), limit, &print) : NULL;
  if (!slot || *slot == print) {
    self->members.length -= open_row(self).length;
    return false;
  }
  *slot = print;
  close_row(self, limit);
  return true;
}

void drop_idle_cuts(Rows *self) {
  int32_t kept = self->lasting;
  int32_t start = self->first.at[kept];
  self->members.length = start;
  for (int32_t i = kept; i < self->dual.length; i++) {
    Span row = {self->members.at + start, self->first.at[i + 1] - start};
    start += row.length;
    if (!self->dual.at[i]) {
      uint32_t print = 0;
      *slot_of(self, row, self->limit.at[i], &print) = 0;
      continue;
    }
    FOR_EACH (variable, row) append(&self->members, variable);
    self->limit.at[kept] = self->limit.at[i];
    self->dual.at[kept] = self->dual.at[i];
    kept++;
    self->first.at[kept] = self->members.length;
  }
  context_of(self)->work += 3 * (start - self->first.at[self->lasting]);
  self->limit.length = kept;
  self->dual.length = kept;
  self->first.length = kept + 1;
}
