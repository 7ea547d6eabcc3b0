#include "base/labels.h"

typedef struct {
  int32_t item;
} Labelling;

bool lists_by_label(const void *owner, Lists *lists, const int32_t *labels, int32_t items,
                    int32_t count) {
  lists->count = count;
  FRAME(Labelling, owner);
  BEGIN;
  lists->first = NEW(owner, int32_t, lists->count + 2);
  lists->items = NEW(owner, int32_t, items);
  RETURN_IF_FAILED;
  for (self->item = 0; self->item < items; self->item += CHUNK) {
    for (int32_t i = self->item; i < MIN(items, self->item + CHUNK); i++)
      if (labels[i] >= 0) lists->first[labels[i] + 2]++;
    PAUSE(2 * MIN(items, CHUNK));
  }
  for (int32_t i = 2; i <= lists->count; i++) lists->first[i] += lists->first[i - 1];
  for (self->item = 0; self->item < items; self->item += CHUNK) {
    for (int32_t i = self->item; i < MIN(items, self->item + CHUNK); i++)
      if (labels[i] >= 0) lists->items[lists->first[labels[i] + 1]++] = i;
    PAUSE(4 * MIN(items, CHUNK));
  }
  END;
}

bool number_components(Components *components, int32_t vertices, int32_t count) {
  FRAME(Labelling, components);
  const Lists *members = &components->members;
  BEGIN;
  components->local = new_unset(components, vertices);
  AWAIT(lists_by_label(components, &components->members, components->label, vertices, count));
  for (; self->item < members->first[count]; self->item++) {
    int32_t vertex = members->items[self->item];
    components->local[vertex] = self->item - members->first[components->label[vertex]];
    PAUSE(3);
  }
  END;
}
