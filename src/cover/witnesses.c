#include "cover/witnesses.h"

#include "search/component.h"
#include "search/reduce.h"
#include "search/tuning.h"

/* Work, to build the graph and then to search it. */
enum { MOST_TO_JOIN = 40000000, MOST_TO_SEARCH = 300000000 };

typedef struct {
  Lists joined;
  Ints items;
  int32_t *local, need;
  Position *position;
  Reduction *reduction;
  Ints living;
  WholeGraph whole;
  ComponentSearch *search;
  Visit visit;
  int64_t nodes, work_end;
} Witnessing;

/* `local` marks here. Returns the work done. */
static int32_t join_need(Witnessing *self, const SetSystem *system) {
  int32_t work = 0;
  self->local[self->need] = self->need + 1;
  FOR_EACH (set, list_at(&system->adjacent, system->sets + self->need))
    FOR_EACH (other, list_at(&system->adjacent, set)) {
      if (self->local[other - system->sets] <= self->need)
        push_int(self, &self->items, other - system->sets);
      self->local[other - system->sets] = self->need + 1;
      work += 2;
    }
  self->joined.first[self->need + 1] = self->items.length;
  return work;
}

static void start_search(Witnessing *self, int32_t count) {
  self->living.length = 0;
  for (int32_t need = 0; need < self->joined.count; need++)
    if (self->position->alive[need])
      self->living.at[self->local[need] = self->living.length++] = need;
  for (int32_t i = 0; i < self->position->taken_count; i++)
    self->whole.in_best[self->position->taken[i]] = true;
  int32_t goal = count - self->position->taken_count;
  self->visit = (Visit){(int64_t)FIRST_VISIT_WORK * self->living.length, goal - 1, goal};
  self->search =
      new_component_search(self, &self->whole, (Span){self->living.at, self->living.length});
}

static bool is_in_doubt(const Witnessing *self) {
  Standing standing = standing_of(self->search);
  return standing.best_count < self->visit.goal && standing.bound >= self->visit.goal;
}

bool find_witnesses(const void *owner, const Needs *needs, int32_t count, Entries *found) {
  FRAME(Witnessing, owner);
  const SetSystem *system = &needs->system;
  int32_t size = system->adjacent.count - system->sets;
  BEGIN;
  self->joined = (Lists){size, NEW(self, int32_t, size + 1), NULL};
  self->local = NEW(self, int32_t, size);
  self->living.at = NEW(self, int32_t, size);
  self->work_end = ctx->work + MOST_TO_JOIN;
  for (; self->need < size && ctx->work < self->work_end && !failed(ctx); self->need++)
    PAUSE(join_need(self, system));
  if (self->need < size || !RESERVE(self, self->items, 1)) FINISH;
  self->joined.items = self->items.at;
  self->position = new_position(self, &self->joined);
  self->reduction = new_reduction(self);
  self->whole = (WholeGraph){self->position,        self->local,  NULL, 0,
                             NEW(self, bool, size), &self->nodes, NULL, 0};
  RETURN_IF_FAILED;
  for (int32_t need = 0; need < size; need++) self->local[need] = need;
  AWAIT(reduce(self->reduction, self->position, (Span){self->local, size}, ROOT_REASON_DEGREE));
  start_search(self, count);
  RETURN_IF_FAILED;
  for (self->work_end = ctx->work + MOST_TO_SEARCH;
       is_in_doubt(self) && ctx->work < self->work_end;) {
    AWAIT(visit_component(self->search, &self->visit));
    self->visit.work = MIN(2 * self->visit.work, LONGEST_VISIT_WORK);
  }
  for (int32_t need = 0; standing_of(self->search).best_count >= self->visit.goal && need < size;
       need++)
    if (self->whole.in_best[need]) push_entry(owner, found, needs->squares[system->sets + need], 0);
  END;
}
