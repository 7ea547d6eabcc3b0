#include "graph/need_lines.h"

typedef struct {
  int32_t *line_of[2];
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

static void label_cell(Labelling *self, const Needs *needs, int32_t cell) {
  if (needs->set_on[cell] >= 0) self->line_of[self->family][needs->set_on[cell]] = self->lines;
  if (needs->need_on[cell] >= 0) self->line_of[self->family][needs->need_on[cell]] = self->lines;
}

static void label_line(Labelling *self, const Needs *needs, const Grid *grid,
                       const Problem *problem) {
  Square from = needs->squares[self->vertex];
  Move move = problem->shape.piece.moves[self->family];
  int32_t cell = cell_of(problem->board, from);
  label_cell(self, needs, cell);
  for (int way = 0; way < 2 && !ends_line(grid, problem, cell, move); way++, move = reversed(move))
    for (Ray ray = ray_from(problem->board, from, move);
         ray_advances(&ray) && !ends_line(grid, problem, ray.cell, move);)
      label_cell(self, needs, ray.cell);
  self->lines++;
  context_of(needs)->work += 10 * (int64_t)move.range;
}

bool label_lines(Needs *needs, const Grid *grid, const Problem *problem) {
  FRAME(Labelling, needs);
  int32_t vertices = needs->instance.adjacent.count;
  BEGIN;
  if (!rides_two_ways(problem) || !uses(ctx, NA_SHORTCUT_LINES)) FINISH;
  for (; self->family < 2; self->family++) {
    self->line_of[self->family] = new_unset(needs, vertices);
    RETURN_IF_FAILED;
    for (self->vertex = self->lines = 0; self->vertex < vertices; self->vertex++) {
      if (self->line_of[self->family][self->vertex] < 0) label_line(self, needs, grid, problem);
      if (self->lines > MOST_LINE_LABELS) FINISH;
      PAUSE(2);
    }
  }
  for (int family = 0; family < 2; family++)
    needs->instance.line_of[family] = self->line_of[family];
  END;
}
