#include "graph/need_symmetries.h"

#include "graph/symmetries.h"

/* The maps are the symmetries of the rectangle, and then these. */
enum { SHIFT_RIGHT = SYMMETRIES, SHIFT_DOWN, MAPS };

/* Squares. Sparing a few branches at the root would not settle a larger board. */
enum { LARGEST_TESTED = 1024 };

typedef struct {
  int32_t map, vertex;
  bool holds;
  int32_t *image, *listed_by; /* for each vertex */
  int32_t *orbit_of;
} Testing;

static bool can_hold(Board board, int32_t map) {
  if (map == SHIFT_RIGHT) return joins_cols(board);
  if (map == SHIFT_DOWN) return joins_rows(board);
  return !(map & TRANSPOSES) || board.rows == board.cols;
}

static Square mapped(Board board, int32_t map, Square square) {
  if (map == SHIFT_RIGHT) return square_at(row_of(square), col_of(square) % board.cols + 1);
  if (map == SHIFT_DOWN) return square_at(row_of(square) % board.rows + 1, col_of(square));
  return image_of(board, (Symmetry)map, square);
}

/* False if some set or need has none. */
static bool find_images(Testing *self, const Needs *needs, Board board) {
  for (int32_t vertex = 0; vertex < needs->instance.adjacent.count; vertex++) {
    const int32_t *vertex_on = vertex < needs->instance.variables ? needs->set_on : needs->need_on;
    self->image[vertex] =
        vertex_on[cell_of(board, mapped(board, self->map, needs->squares[vertex]))];
    self->listed_by[vertex] = -1;
    if (self->image[vertex] < 0) return false;
  }
  return true;
}

static bool keeps_list(Testing *self, Span own, Span of_image) {
  bool holds = true;
  FOR_EACH (other, of_image) self->listed_by[other] = self->vertex;
  FOR_EACH (other, own) holds &= self->listed_by[self->image[other]] == self->vertex;
  context_of(self)->work += 4 * own.length;
  return holds;
}

static bool keeps_set(Testing *self, const Instance *instance) {
  int32_t image = self->image[self->vertex];
  return keeps_list(self, needs_of(instance, self->vertex), needs_of(instance, image)) &&
         keeps_list(self, conflicts_of(instance, self->vertex), conflicts_of(instance, image));
}

/* Leaves each set labelled with the first of its orbit. */
static void join_orbits(Testing *self, int32_t sets) {
  for (int32_t set = 0; set < sets; set++) join_trees(self->orbit_of, set, self->image[set]);
  for (int32_t set = 0; set < sets; set++)
    self->orbit_of[set] = self->orbit_of[self->orbit_of[set]];
}

bool label_orbits(Needs *needs, Board board) {
  FRAME(Testing, needs);
  Instance *instance = &needs->instance;
  BEGIN;
  if (area_of(board) > LARGEST_TESTED || !uses(ctx, NA_SHORTCUT_SYMMETRY)) FINISH;
  self->image = NEW(self, int32_t, instance->adjacent.count);
  self->listed_by = NEW(self, int32_t, instance->adjacent.count);
  self->orbit_of = NEW(needs, int32_t, instance->adjacent.count);
  RETURN_IF_FAILED;
  for (int32_t vertex = 0; vertex < instance->adjacent.count; vertex++)
    self->orbit_of[vertex] = vertex;
  for (self->map = 1; self->map < MAPS; self->map++) {
    self->holds = can_hold(board, self->map) && find_images(self, needs, board);
    for (self->vertex = 0; self->holds && self->vertex < instance->variables; self->vertex++) {
      self->holds = keeps_set(self, instance);
      PAUSE(20);
    }
    if (!self->holds) continue;
    join_orbits(self, instance->variables);
    instance->orbit_of = self->orbit_of;
  }
  END;
}
