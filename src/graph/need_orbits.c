#include "graph/need_orbits.h"

#include "base/labels.h"

typedef struct {
  int32_t *label; /* each vertex's orbit; -1 for a set whose orbit is in conflict with itself */
  int32_t vertex, count;
  Lists members;
} Labelling;

/* Does so only from the orbit's first vertex. */
static void label_orbit(Labelling *self, const Needs *needs, const Orbit *cells) {
  const int32_t *vertex_at =
      self->vertex < needs->instance.variables ? needs->set_on : needs->need_on;
  FOR_EACH (cell, span_of_orbit(cells)) {
    ASSERT(vertex_at[cell] >= 0);
    if (vertex_at[cell] < self->vertex) return;
    FOR_EACH (rival, conflicts_of(&needs->instance, self->vertex))
      if (rival == vertex_at[cell]) return;
  }
  FOR_EACH (cell, span_of_orbit(cells)) self->label[vertex_at[cell]] = self->count;
  self->count++;
}

bool contract_by_symmetry(Instance *orbits, const Needs *needs, Board board, Symmetry symmetry) {
  FRAME(Labelling, orbits);
  const Instance *instance = &needs->instance;
  BEGIN;
  self->label = new_unset(self, instance->adjacent.count);
  RETURN_IF_FAILED;
  for (; self->vertex < instance->adjacent.count; self->vertex++) {
    Orbit cells = orbit_of_cell(board, symmetry, cell_of(board, needs->squares[self->vertex]));
    label_orbit(self, needs, &cells);
    PAUSE(100);
  }
  AWAIT(lists_by_label(self, &self->members, self->label, instance->adjacent.count, self->count));
  AWAIT(contract_instance(orbits, instance,
                          (Span){self->members.items, self->members.first[self->count]},
                          self->label));
  END;
}
