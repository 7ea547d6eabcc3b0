#include "graph/need_orbits.h"

#include "base/labels.h"

typedef struct {
  int32_t *label;  /* each vertex's orbit; -1 for a set whose orbit is in conflict with itself */
  int32_t *met_by; /* for each orbit of sets, the last need that was found to have one of them */
  int32_t vertex, count;
  Lists members;
} Labelling;

static void label_set(Labelling *self, const Needs *needs, const Orbit *cells) {
  bool is_sound = true;
  FOR_EACH (cell, span_of_orbit(cells)) {
    if (needs->set_on[cell] < self->vertex) return;
    FOR_EACH (rival, conflicts_of(&needs->instance, self->vertex))
      is_sound &= rival != needs->set_on[cell];
  }
  if (!is_sound) return;
  FOR_EACH (cell, span_of_orbit(cells)) self->label[needs->set_on[cell]] = self->count;
  self->count++;
}

/* Whether every orbit that meets `other` meets the need. */
static bool is_met_with(Labelling *self, const Lists *adjacent, int32_t need, int32_t other) {
  bool holds = true;
  FOR_EACH (set, list_at(adjacent, need))
    if (self->label[set] >= 0) self->met_by[self->label[set]] = need;
  FOR_EACH (set, list_at(adjacent, other))
    holds &= self->label[set] < 0 || self->met_by[self->label[set]] == need;
  context_of(self)->work += 6 * list_at(adjacent, need).length;
  return holds;
}

/* A need is merged with an earlier image only if the same orbits meet both. That can fail, since a
 * symmetry of the given pieces may not be one of their attacks across a joined edge. */
static void label_need(Labelling *self, const Needs *needs, const Orbit *cells) {
  const Lists *adjacent = &needs->instance.adjacent;
  FOR_EACH (cell, span_of_orbit(cells)) {
    int32_t image = needs->need_on[cell];
    if (image < 0 || image >= self->vertex || !is_met_with(self, adjacent, image, self->vertex) ||
        !is_met_with(self, adjacent, self->vertex, image))
      continue;
    self->label[self->vertex] = self->label[image];
    return;
  }
  self->label[self->vertex] = self->count;
  self->count++;
}

bool contract_by_symmetry(Instance *orbits, const Needs *needs, Board board, Symmetry symmetry) {
  FRAME(Labelling, orbits);
  const Instance *instance = &needs->instance;
  BEGIN;
  self->label = new_unset(self, instance->adjacent.count);
  self->met_by = new_unset(self, instance->variables);
  RETURN_IF_FAILED;
  for (; self->vertex < instance->adjacent.count; self->vertex++) {
    Orbit cells = orbit_of_cell(board, symmetry, cell_of(board, needs->squares[self->vertex]));
    (self->vertex < instance->variables ? label_set : label_need)(self, needs, &cells);
    PAUSE(100);
  }
  AWAIT(lists_by_label(self, &self->members, self->label, instance->adjacent.count, self->count));
  AWAIT(contract_instance(orbits, instance,
                          (Span){self->members.items, self->members.first[self->count]},
                          self->label));
  END;
}
