#include "search/instance.h"

int64_t total_value(const Instance *instance, Span variables) {
  if (!instance->weight) return instance->sense * (int64_t)variables.length;
  int64_t total = 0;
  FOR_EACH (variable, variables) total += value_of(instance, variable);
  return total;
}

Span variables_among(const Instance *instance, Span vertices) {
  while (vertices.length && vertices.at[vertices.length - 1] >= instance->variables)
    vertices.length--;
  return vertices;
}

static ValueRange range_of_any_signs(const Instance *instance, Span vertices) {
  ValueRange range = {0};
  FOR_EACH (vertex, vertices) {
    int32_t value =
        vertex < instance->variables ? weight_of(instance, vertex) : instance->reward[vertex];
    range.least += MIN(0, value);
    range.most += MAX(0, value);
  }
  return range;
}

ValueRange value_range(const Instance *instance, Span vertices) {
  if (instance->quota) return range_of_any_signs(instance, vertices);
  Span variables = variables_among(instance, vertices);
  int64_t total = total_value(instance, variables);
  bool has_need = variables.length < vertices.length;
  return (ValueRange){.least = MIN(0, total), .most = MAX(0, total) - has_need};
}

typedef struct {
  int32_t item, end;
  int32_t *listed_by; /* for each new vertex, the last whose list has it */
} Contracting;

static bool contract_lists(const void *owner, Lists *to, const Lists *from, Span kept,
                           const int32_t *local) {
  FRAME(Contracting, owner);
  BEGIN;
  int32_t room = 1;
  FOR_EACH (vertex, kept) room += list_at(from, vertex).length;
  to->count = kept.length ? local[kept.at[kept.length - 1]] + 1 : 0;
  to->first = NEW(owner, int32_t, to->count + 1);
  to->items = NEW(owner, int32_t, room);
  self->listed_by = new_unset(self, to->count);
  RETURN_IF_FAILED;
  for (; self->item < kept.length; self->item++) {
    Span list = list_at(from, kept.at[self->item]);
    int32_t merged = local[kept.at[self->item]];
    FOR_EACH (other, list) {
      if (local[other] < 0 || self->listed_by[local[other]] == merged) continue;
      ASSERT(local[other] != merged);
      self->listed_by[local[other]] = merged;
      to->items[self->end++] = local[other];
    }
    to->first[merged + 1] = self->end;
    PAUSE(3 * list.length);
  }
  END;
}

static void contract_weights(Instance *to, const Instance *from, Span variables,
                             const int32_t *local) {
  to->variables = variables.length ? local[variables.at[variables.length - 1]] + 1 : 0;
  if (!from->weight && to->variables == variables.length) return;
  int32_t *weight = NEW(to, int32_t, to->variables);
  if (!weight) return;
  FOR_EACH (variable, variables) weight[local[variable]] += weight_of(from, variable);
  to->weight = weight;
}

static const int32_t *kept_labels(const Instance *to, const int32_t *labels, Span kept) {
  int32_t *copy =
      labels && to->adjacent.count == kept.length ? NEW(to, int32_t, kept.length) : NULL;
  for (int32_t i = 0; copy && i < kept.length; i++) copy[i] = labels[kept.at[i]];
  return copy;
}

bool contract_instance(Instance *to, const Instance *from, Span kept, const int32_t *local) {
  Instance *self = to;
  BEGIN;
  ASSERT(!from->quota);
  to->sense = from->sense;
  contract_weights(to, from, variables_among(from, kept), local);
  AWAIT(contract_lists(to, &to->adjacent, &from->adjacent, kept, local));
  if (from->conflicts.first)
    AWAIT(contract_lists(to, &to->conflicts, &from->conflicts, variables_among(from, kept), local));
  for (int family = 0; family < 2; family++)
    to->line_of[family] = kept_labels(to, from->line_of[family], kept);
  to->orbit_of = kept_labels(to, from->orbit_of, kept);
  END;
}
