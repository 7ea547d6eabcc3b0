#include "graph/adjacency.h"

enum { MOST_NEIGHBOURS_HELD = 24000000 };

typedef struct {
  int32_t item;
  Ints items;
} Storing;

bool adjacency_lists_among(const void *owner, Lists *lists, const Graph *graph, Span members,
                           const int32_t *local) {
  FRAME(Storing, owner);
  BEGIN;
  lists->count = members.length;
  lists->first = NEW(owner, int32_t, members.length + 1);
  if (!RESERVE(owner, self->items,
               MIN(members.length * MIN(8, 2 * graph->shape->piece.count), MOST_NEIGHBOURS_HELD) +
                   1))
    return false;
  for (self->item = 0; self->item < members.length; self->item++) {
    Span found = neighbours(graph, local ? members.at[self->item] : self->item);
    if (self->items.length + found.length > MOST_NEIGHBOURS_HELD) {
      release(self->items.at);
      release(lists->first);
      *lists = (Lists){0};
      FINISH;
    }
    if (!RESERVE(owner, self->items, self->items.length + found.length)) return false;
    FOR_EACH (other, found) self->items.at[self->items.length++] = local ? local[other] : other;
    lists->first[self->item + 1] = self->items.length;
    PAUSE(4);
  }
  lists->items = self->items.at;
  END;
}

bool adjacency_lists(const void *owner, Lists *lists, const Graph *graph) {
  return adjacency_lists_among(owner, lists, graph, (Span){NULL, graph->count}, NULL);
}

bool adjacency_bits(const void *owner, Word **rows, const Graph *graph, Span members,
                    const int32_t *local) {
  FRAME(Storing, owner);
  int32_t words = words_for(members.length);
  BEGIN;
  *rows = NEW(owner, Word, (int64_t)words * members.length);
  RETURN_IF_FAILED;
  for (self->item = 0; self->item < members.length; self->item++) {
    FOR_EACH (other, neighbours(graph, local ? members.at[self->item] : self->item))
      set_bit(BIT_ROW(*rows, words, self->item), local ? local[other] : other);
    PAUSE(4);
  }
  END;
}
