#include "place/open_lines.h"

enum { MOST_CLOSED_SQUARES = 16000000 };

typedef struct {
  OpenLines *lines;
  int32_t mark, move;
  bool *row_is_open, *col_is_open;
} Opening;

/* Then a given piece closes its whole row and column, whatever its own type. */
static bool rides_all_four_ways(const Problem *problem) {
  static const Move WAYS[] = {
      {0, 1, MAX_SIDE}, {0, -1, MAX_SIDE}, {1, 0, MAX_SIDE}, {-1, 0, MAX_SIDE}};
  for (int32_t i = 0; i < LENGTH(WAYS); i++)
    if (piece_range(problem->piece, WAYS[i]) < most_steps(problem->board, WAYS[i])) return false;
  return true;
}

static int32_t close_along(Opening *self, Square from, Move move) {
  if (!move.dr || !move.dc) return 1;
  if (is_long_diagonal(move)) {
    self->lines
        ->closed_diagonals[slope_of(move)][diagonal_of(self->lines->board, from, slope_of(move))] =
        true;
    return 1;
  }
  int32_t steps = steps_from(self->lines->board, from, move);
  for (int32_t k = 1; k <= steps; k++)
    push_entry(self->lines, &self->lines->closed_squares, stepped(from, move, k), 0);
  return 10 + 5 * steps;
}

static void list_open(Opening *self, Ints *list, const bool *flags, int32_t side) {
  for (int32_t line = 1; line <= side; line++)
    if (flags[line]) push_int(self->lines, list, line);
}

bool find_open_lines(OpenLines *lines, const Placing *placing) {
  FRAME(Opening, lines);
  const Problem *problem = placing->problem;
  const Graph *graph = placing->graph;
  Board board = graph ? graph->board : problem->board;
  BEGIN;
  self->lines = lines;
  if (!graph && (MAX(board.rows, board.cols) > LONGEST_OPEN_SIDE ||
                 (problem->given && !rides_all_four_ways(problem))))
    FINISH;
  self->lines->graph = graph;
  self->lines->board = board;
  self->row_is_open = NEW(self, bool, board.rows + 1);
  self->col_is_open = NEW(self, bool, board.cols + 1);
  for (int slope = 0; slope < 2; slope++)
    self->lines->closed_diagonals[slope] = NEW(self->lines, bool, board.rows + board.cols + 1);
  RETURN_IF_FAILED;
  for (int32_t vertex = 0; graph && vertex < graph->count; vertex++)
    self->row_is_open[row_of(graph->squares[vertex])] =
        self->col_is_open[col_of(graph->squares[vertex])] = true;
  for (int32_t row = 1; !graph && row <= board.rows; row++) self->row_is_open[row] = true;
  for (int32_t col = 1; !graph && col <= board.cols; col++) self->col_is_open[col] = true;

  for (; !graph && self->mark < problem->marks.length; self->mark++) {
    if (problem->marks.at[self->mark].value == NA_HOLE)
      push_entry(self->lines, &self->lines->closed_squares, problem->marks.at[self->mark].key, 0);
    for (self->move = 0; problem->marks.at[self->mark].value >= 0; self->move++) {
      Entry mark = problem->marks.at[self->mark];
      const Piece *type = &problem->types[mark.value];
      self->row_is_open[row_of(mark.key)] = self->col_is_open[col_of(mark.key)] = false;
      if (self->lines->closed_squares.length > MOST_CLOSED_SQUARES) FINISH;
      if (self->move == type->count + problem->piece->count) break;
      PAUSE(close_along(self, mark.key,
                        self->move < type->count
                            ? type->moves[self->move]
                            : reversed(problem->piece->moves[self->move - type->count])));
    }
    PAUSE(5);
  }
  AWAIT(sort_entries(self->lines, &self->lines->closed_squares));
  list_open(self, &self->lines->rows, self->row_is_open, board.rows);
  list_open(self, &self->lines->cols, self->col_is_open, board.cols);
  self->lines->usable = true;
  END;
}

bool is_open(const OpenLines *lines, Square square) {
  if (lines->graph) return vertex_on(lines->graph, square) >= 0;
  return !lines->closed_diagonals[0][diagonal_of(lines->board, square, 0)] &&
         !lines->closed_diagonals[1][diagonal_of(lines->board, square, 1)] &&
         !find_entry(&lines->closed_squares, square);
}
