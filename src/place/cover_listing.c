/* Lists covers in lexicographic order, one at a time. It takes or strikes each set in turn, and
 * asks branch and bound whether the choices so far can still be completed. A known completion
 * spares the question for as long as they agree with it. */
#include "place/listing.h"

#include <string.h>

#include "graph/needs.h"
#include "search/techniques.h"
#include "search/tree.h"

typedef struct {
  Lister lister;
  const Problem *problem;
  int64_t size, nodes;

  Needs *needs;
  Workspace *workspace;
  Tree *tree;
  Checkpoint *before; /* each choice */
  bool *in_known;     /* the known completion */
  bool is_known, must_retreat;
  int32_t next_set;
} CoverLister;

static void start(CoverLister *self) {
  int32_t sets = self->needs->instance.variables;
  self->workspace = new_workspace(self, &self->needs->instance, &COVERING_TECHNIQUES, &self->nodes);
  self->before = NEW(self, Checkpoint, sets);
  self->in_known = NEW(self, bool, sets);
  self->lister.squares = self->needs->squares;
}

/* How many more sets are to be taken, at most. */
static int32_t left_of(const CoverLister *self) {
  int32_t sets = self->needs->instance.variables;
  return (int32_t)(self->size == NA_ADD_ANY ? sets : MIN(self->size, sets)) -
         self->workspace->position->taken_count;
}

/* The search reduces only what has changed, and undoing does not say what that is. */
static void ask(CoverLister *self) {
  Position *position = self->workspace->position;
  mark_unreduced(position);
  self->tree = new_tree(self, self->workspace, self->workspace->all, FIRST,
                        position->value - left_of(self) - 1);
}

static void heed_answer(CoverLister *self) {
  Span found = best_in_tree(self->tree).variables;
  self->is_known = found.at;
  self->must_retreat = !found.at;
  memset(self->in_known, 0, (size_t)self->needs->instance.variables);
  FOR_EACH (set, found) self->in_known[set] = true;
  release(self->tree);
}

static int32_t living_among(const Position *position, int32_t from, int32_t to) {
  int32_t count = 0;
  for (int32_t vertex = from; vertex < to; vertex++) count += position->alive[vertex];
  context_of(position)->work += to - from;
  return count;
}

/* Takes back the last choice, and strikes its set. False if there is none. */
static bool retreat(CoverLister *self) {
  Position *position = self->workspace->position;
  if (!position->taken_count) return false;
  self->next_set = position->taken[position->taken_count - 1];
  undo_to(position, self->before[position->taken_count - 1]);
  strike_vertex(position, self->next_set);
  self->is_known = false;
  self->must_retreat = false;
  return true;
}

/* Takes the next set, and says whether that makes an arrangement. */
static bool advance(CoverLister *self) {
  const Instance *instance = &self->needs->instance;
  Position *position = self->workspace->position;
  int32_t living = living_among(position, self->next_set, instance->variables);
  self->must_retreat = !living || !left_of(self) || position->taken_count + living < self->size;
  if (self->must_retreat) return false;
  while (!position->alive[self->next_set]) self->next_set++;
  self->before[position->taken_count] = checkpoint(position);
  take_variable(position, self->next_set);
  self->is_known = self->in_known[self->next_set];
  return (self->size == NA_ADD_ANY || self->size == position->taken_count) &&
         !living_among(position, instance->variables, instance->adjacent.count);
}

static bool list_next(CoverLister *self) {
  BEGIN;
  if (!self->workspace) {
    self->needs = NEW(self, Needs, 1);
    RETURN_IF_FAILED;
    self->needs->is_in_order = true;
    AWAIT(needs_of_problem(self->needs, self->problem));
    start(self);
    RETURN_IF_FAILED;
    self->lister.chosen.at = self->workspace->position->taken;
    if (self->size <= 0 && self->needs->instance.variables == self->workspace->all.length) FINISH;
  }
  for (;;) {
    if (self->must_retreat && !retreat(self)) break;
    if (!self->is_known) {
      ask(self);
      AWAIT(search_tree(self->tree));
      heed_answer(self);
    }
    PAUSE(20);
    if (!self->is_known || !advance(self)) continue;
    self->lister.chosen.length = self->workspace->position->taken_count;
    FINISH;
  }
  self->lister.chosen.at = NULL;
  END;
}

static bool next_cover(Lister *lister) { return list_next((CoverLister *)lister); }

static void leave_covers(Lister *lister, int32_t pieces) {
  CoverLister *self = (CoverLister *)lister;
  while (self->workspace->position->taken_count >= pieces) retreat(self);
}

Lister *new_cover_lister(const void *owner, const Problem *problem, int64_t size) {
  CoverLister *self = NEW(owner, CoverLister, 1);
  if (self)
    *self = (CoverLister){
        .lister = {.next = next_cover, .leave = leave_covers}, .problem = problem, .size = size};
  return (Lister *)self;
}
