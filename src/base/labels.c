#include "base/labels.h"

/* Item i goes in the list `label[i]`, as `value[i]` or else as i. */
typedef struct {
  const int32_t *label, *value;
} Labelled;

/* Resumable: a counting sort of `items` from each of the sources in turn. */
static bool deal(const void *owner, Lists *lists, const Labelled *sources, int32_t count,
                 int32_t items) {
  FRAME(Loop, owner);
  BEGIN;
  lists->first = NEW(owner, int32_t, lists->count + 2);
  lists->items = NEW(owner, int32_t, (int64_t)count * items);
  RETURN_IF_FAILED;
  for (self->i = 0; self->i < items; self->i += CHUNK) {
    for (const Labelled *source = sources; source < sources + count; source++)
      for (int32_t i = self->i, end = MIN(items, i + CHUNK); i < end; i++)
        if (source->label[i] >= 0) lists->first[source->label[i] + 2]++;
    PAUSE(2 * count * MIN(items, CHUNK));
  }
  for (int32_t i = 2; i <= lists->count; i++) lists->first[i] += lists->first[i - 1];
  for (self->i = 0; self->i < items; self->i += CHUNK) {
    for (const Labelled *source = sources; source < sources + count; source++)
      for (int32_t i = self->i, end = MIN(items, i + CHUNK); i < end; i++)
        if (source->label[i] >= 0)
          lists->items[lists->first[source->label[i] + 1]++] = source->value ? source->value[i] : i;
    PAUSE(4 * count * MIN(items, CHUNK));
  }
  END;
}

bool lists_by_label(const void *owner, Lists *lists, const int32_t *labels, int32_t items,
                    int32_t count) {
  lists->count = count;
  return deal(owner, lists, &(Labelled){labels, NULL}, 1, items);
}

bool lists_of_edges(const void *owner, Lists *lists, const int32_t *from, const int32_t *to,
                    int32_t edges) {
  return deal(owner, lists, (Labelled[]){{from, to}, {to, from}}, 2, edges);
}

bool number_components(Components *components, int32_t vertices, int32_t count) {
  FRAME(Loop, components);
  const Lists *members = &components->members;
  BEGIN;
  components->local = new_unset(components, vertices);
  AWAIT(lists_by_label(components, &components->members, components->label, vertices, count));
  for (; self->i < members->first[count]; self->i++) {
    int32_t vertex = members->items[self->i];
    components->local[vertex] = self->i - members->first[components->label[vertex]];
    PAUSE(3);
  }
  END;
}
