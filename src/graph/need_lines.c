#include "graph/need_lines.h"

typedef struct {
  int32_t *line_of[2], *line_on; /* for each vertex, and for each cell in the present family */
  int32_t family, vertex, lines;
} Labelling;

static bool rides(const Piece *piece, Move move) {
  return piece_range(piece, move) >= move.range && piece_range(piece, reversed(move)) >= move.range;
}

static bool rides_two_ways(const Problem *problem) {
  const Move *moves = problem->shape.piece.moves;
  return problem->shape.lines == 2 && rides(problem->piece, moves[0]) &&
         rides(problem->piece, moves[1]);
}

/* A given piece that rides the line covers all of it, so it need not end it. */
static bool ends_line(const Grid *grid, const Problem *problem, int32_t cell, Move move) {
  if (grid->content[cell] != PIECE) return grid->content[cell] == NA_WALL;
  const Entry *given = find_entry(&problem->marks, square_of_cell(problem->board, cell));
  return !rides(&problem->types[given->value], move);
}

static void label_line(Labelling *self, Square from, const Grid *grid, const Problem *problem) {
  Move move = problem->shape.piece.moves[self->family];
  int32_t cell = cell_of(problem->board, from);
  self->line_on[cell] = self->lines;
  for (int way = 0; way < 2 && !ends_line(grid, problem, cell, move); way++, move = reversed(move))
    for (Ray ray = ray_from(problem->board, from, move);
         ray_advances(&ray) && !ends_line(grid, problem, ray.cell, move);)
      self->line_on[ray.cell] = self->lines;
  self->lines++;
  context_of(self)->work += 10 * (int64_t)move.range;
}

bool label_lines(const void *owner, Instance *instance, const Square *squares, const Grid *grid,
                 const Problem *problem) {
  FRAME(Labelling, owner);
  int32_t vertices = instance->adjacent.count;
  BEGIN;
  if (!rides_two_ways(problem) || !uses(ctx, NA_SHORTCUT_LINES)) FINISH;
  for (; self->family < 2; self->family++) {
    self->line_of[self->family] = NEW(owner, int32_t, vertices);
    self->line_on = new_unset(self, area_of(problem->board));
    RETURN_IF_FAILED;
    for (self->vertex = self->lines = 0; self->vertex < vertices; self->vertex++) {
      int32_t cell = cell_of(problem->board, squares[self->vertex]);
      if (self->line_on[cell] < 0) label_line(self, squares[self->vertex], grid, problem);
      self->line_of[self->family][self->vertex] = self->line_on[cell];
      if (self->lines > MOST_LINE_LABELS) FINISH;
      PAUSE(2);
    }
  }
  for (int family = 0; family < 2; family++) instance->line_of[family] = self->line_of[family];
  END;
}
