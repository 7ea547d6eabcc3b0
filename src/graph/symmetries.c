#include "graph/symmetries.h"

#include "attack/attackers.h"

typedef struct {
  Symmetry symmetry;
  bool keeps_moves;
  int32_t item, pair;
  Attackers *attackers; /* only for a cover */
  int32_t *region_image;
  int64_t stamp, *mark;
} Testing;

Square image_of(Board board, Symmetry symmetry, Square square) {
  int32_t row = symmetry & FLIPS_ROWS ? board.rows + 1 - row_of(square) : row_of(square);
  int32_t col = symmetry & FLIPS_COLS ? board.cols + 1 - col_of(square) : col_of(square);
  return symmetry & TRANSPOSES ? square_at(col, row) : square_at(row, col);
}

static Move image_of_move(Symmetry symmetry, Move move) {
  int32_t down = symmetry & FLIPS_ROWS ? -move.dr : move.dr;
  int32_t across = symmetry & FLIPS_COLS ? -move.dc : move.dc;
  return symmetry & TRANSPOSES ? (Move){across, down, move.range}
                               : (Move){down, across, move.range};
}

Orbit orbit_of_cell(Board board, Symmetry symmetry, int32_t cell) {
  Orbit orbit = {0};
  do {
    orbit.at[orbit.length++] = cell;
    cell = image_of_cell(board, symmetry, cell);
  } while (cell != orbit.at[0]);
  return orbit;
}

Orbit orbit_of_vertex(const Graph *graph, Symmetry symmetry, int32_t vertex) {
  if (!symmetry) return (Orbit){{vertex}, 1};
  Orbit orbit =
      orbit_of_cell(graph->board, symmetry, cell_of(graph->board, graph->squares[vertex]));
  for (int32_t i = 0; i < orbit.length; i++) orbit.at[i] = graph->vertex_at[orbit.at[i]];
  return orbit;
}

bool is_sound_orbit(const Graph *graph, const Orbit *orbit) {
  if (orbit->length == 1) return true;
  FOR_EACH (other, neighbours(graph, orbit->at[0]))
    FOR_EACH (member, span_of_orbit(orbit))
      if (member == other) return false;
  return true;
}

int32_t image_of_family(const Shape *shape, Symmetry symmetry, int32_t family) {
  if (family == shape->lines || !symmetry) return family;
  Move image = onward(image_of_move(symmetry, shape->piece.moves[family]));
  for (int32_t other = 0; other < shape->lines; other++)
    if (same_step(image, shape->piece.moves[other])) return other;
  return -1;
}

int32_t class_size(const Symmetries *symmetries, Symmetry symmetry) {
  static const int8_t AMONG_ALL[SYMMETRIES] = {1, 2, 0, 1, 2, 2, 0, 0};
  return symmetries->order == SYMMETRIES ? AMONG_ALL[symmetry] : symmetries->has[symmetry];
}

static bool keeps_move(Symmetry symmetry, const Piece *piece, Move move) {
  return piece_range(piece, image_of_move(symmetry, move)) == move.range;
}

/* If so, and it keeps the marks, it keeps every attack, and no ray need be walked. */
static bool keeps_all_moves(Symmetry symmetry, const Kinds *kinds) {
  bool holds = !(symmetry & TRANSPOSES && kinds->problem->board.surface == NA_SURFACE_CYLINDER);
  for (const Kind *kind = kinds->at; kind < kinds->at + kinds->count; kind++)
    for (int32_t i = 0; i < kind->piece->count; i++)
      holds &= keeps_move(symmetry, kind->piece, kind->piece->moves[i]);
  return holds && uses(context_of(kinds), NA_SHORTCUT_SYMMETRY);
}

static bool keeps_mark(const Testing *self, const Problem *problem) {
  Entry mark = problem->marks.at[self->item];
  const Entry *image =
      find_entry(&problem->marks, image_of(problem->board, self->symmetry, mark.key));
  if (!image || image->value < 0 || mark.value < 0) return image && image->value == mark.value;
  const Piece *piece = &problem->types[mark.value];
  bool holds = piece_includes(piece, &problem->types[image->value]);
  /* A given piece's attacks are part of a cover's. */
  for (int32_t i = 0; problem->goal != NA_GOAL_PACK && i < piece->count; i++)
    holds &= keeps_move(self->symmetry, piece, piece->moves[i]) ||
             !steps_from(problem->board, mark.key, piece->moves[i]);
  return holds;
}

static bool keeps_region(Testing *self, const Problem *problem) {
  Entry square = problem->regions->squares.at[self->item];
  int32_t image = region_at(problem->regions, image_of(problem->board, self->symmetry, square.key));
  if (self->region_image[square.value] < 0) self->region_image[square.value] = image;
  return image >= 0 && image == self->region_image[square.value];
}

/* The cells that the pair's first kind attacks from this one or, backward, those from which its
 * second would attack it. A cover has only the first. */
static Span barred_from(const Testing *self, const Kinds *kinds, int32_t cell, bool backward) {
  const Kind *kind = &kinds->at[backward ? self->pair % kinds->count : self->pair / kinds->count];
  if (backward && !kind->graph) return (Span){0};
  return cells_reached(kinds->grid, kind->piece, square_of_cell(kinds->problem->board, cell),
                       backward);
}

/* A map of a finite set that keeps a relation one way keeps it both ways. */
static bool keeps_cell(Testing *self, const Kinds *kinds) {
  const Problem *problem = kinds->problem;
  Board board = problem->board;
  int32_t image = image_of_cell(board, self->symmetry, self->item);
  int32_t region = region_at(problem->regions, square_of_cell(board, self->item));
  if (!is_free_for(kinds, self->pair / kinds->count, self->item)) return true;
  bool holds = is_free_for(kinds, self->pair / kinds->count, image);
  if (self->attackers)
    holds &=
        is_bare(self->attackers, problem, self->item) == is_bare(self->attackers, problem, image);
  if (self->keeps_moves) return holds;
  self->stamp++;
  for (int backward = 0; backward < 2; backward++)
    FOR_EACH (cell, barred_from(self, kinds, image, backward)) self->mark[cell] = self->stamp;
  for (int backward = 0; backward < 2; backward++)
    FOR_EACH (cell, barred_from(self, kinds, self->item, backward))
      holds &= !is_free_for(kinds, self->pair % kinds->count, cell) ||
               self->mark[image_of_cell(board, self->symmetry, cell)] == self->stamp ||
               (region >= 0 && region == region_at(problem->regions, square_of_cell(board, cell)));
  return holds;
}

bool find_symmetries(Symmetries *symmetries, const Task *task, const Graph *graph) {
  FRAME(Testing, symmetries);
  const Problem *problem = task->problem;
  bool *holds = &symmetries->has[self->symmetry % SYMMETRIES];
  BEGIN;
  symmetries->kinds = NEW(symmetries, Kinds, 1);
  AWAIT(gather_kinds(symmetries->kinds, task, graph));
  symmetries->has[0] = true;
  symmetries->order = 1;
  if (!option(task, NA_OPTION_DISTINCT)) FINISH;
  self->mark = NEW(self, int64_t, area_of(problem->board));
  if (problem->features & COVER) self->attackers = NEW(self, Attackers, 1);
  if (self->attackers) AWAIT(count_attackers(self->attackers, problem));
  for (self->symmetry = 1; self->symmetry < SYMMETRIES; self->symmetry++) {
    holds = &symmetries->has[self->symmetry];
    *holds = !(self->symmetry & TRANSPOSES) || problem->board.rows == problem->board.cols;
    self->keeps_moves = keeps_all_moves(self->symmetry, symmetries->kinds);
    self->region_image = new_unset(self, problem->regions->count);
    RETURN_IF_FAILED;
    for (self->item = 0; *holds && self->item < problem->marks.length; self->item++) {
      *holds = keeps_mark(self, problem);
      PAUSE(60);
    }
    for (self->item = 0; *holds && self->item < problem->regions->squares.length; self->item++) {
      *holds = keeps_region(self, problem);
      PAUSE(60);
    }
    for (self->pair = 0; self->pair < symmetries->kinds->count * symmetries->kinds->count;
         self->pair++)
      for (self->item = 0; *holds && self->item < area_of(problem->board); self->item++) {
        *holds = keeps_cell(self, symmetries->kinds);
        PAUSE(30);
      }
    symmetries->order += *holds;
  }
  END;
}
