/* Witnesses: needs of which no set meets two. They are an independent set in the graph that joins
 * the needs of each set, so the search for the most pieces finds them. */
#include "place/proof.h"

#include "search/scheduler.h"

/* Work, to build the graph and then to search it. */
enum { MOST_TO_JOIN = 40000000, MOST_TO_SEARCH = 300000000 };

typedef struct {
  Instance joined; /* its vertices are the needs, numbered from 0 */
  Ints items;
  int32_t need, *joined_to; /* for each need, the last that has it in its list */
  Scheduler *scheduler;
  int64_t nodes, work_end;
} Witnessing;

/* Returns the work done. */
static int32_t join_need(Witnessing *self, const Instance *cover) {
  int32_t work = 0;
  self->joined_to[self->need] = self->need;
  FOR_EACH (set, list_at(&cover->adjacent, cover->variables + self->need))
    FOR_EACH (vertex, list_at(&cover->adjacent, set)) {
      int32_t other = vertex - cover->variables;
      if (self->joined_to[other] != self->need) push_int(self, &self->items, other);
      self->joined_to[other] = self->need;
      work += 2;
    }
  self->joined.adjacent.first[self->need + 1] = self->items.length;
  return work;
}

bool find_witnesses(const void *owner, const Needs *needs, int32_t count, Entries *found) {
  FRAME(Witnessing, owner);
  const Instance *cover = &needs->instance;
  int32_t size = cover->adjacent.count - cover->variables;
  BEGIN;
  self->joined = packing_of((Lists){size, NEW(self, int32_t, size + 1), NULL});
  self->joined_to = new_unset(self, size);
  self->work_end = ctx->work + MOST_TO_JOIN;
  for (; self->need < size && ctx->work < self->work_end && !failed(ctx); self->need++)
    PAUSE(join_need(self, cover));
  if (self->need < size || !RESERVE(self, self->items, 1)) FINISH;
  self->joined.adjacent.items = self->items.at;

  self->scheduler =
      new_scheduler(self, &self->joined, &PACKING_TECHNIQUES, (Structure){0}, &self->nodes);
  AWAIT(search_toward(self->scheduler, count, MOST_TO_SEARCH));
  if (standing_of(self->scheduler).value < count) FINISH;
  for (int32_t need = 0; need < size; need++)
    if (best_solution(self->scheduler)[need])
      push_entry(owner, found, needs->squares[cover->variables + need], 0);
  END;
}
