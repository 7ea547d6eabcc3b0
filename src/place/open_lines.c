#include "place/open_lines.h"

enum { MOST_CLOSED_SQUARES = 16000000 };

typedef struct {
  int32_t mark;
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

static void close_along(OpenLines *lines, Square from, Move move) {
  if (!move.dr || !move.dc) return;
  if (is_long_diagonal(move)) {
    lines->closed_diagonals[slope_of(move)][diagonal_of(lines->board, from, slope_of(move))] = true;
    return;
  }
  int32_t steps = steps_from(lines->board, from, move);
  for (int32_t k = 1; k <= steps && lines->closed_squares.length <= MOST_CLOSED_SQUARES; k++)
    push_entry(lines, &lines->closed_squares, stepped(from, move, k), 0);
  context_of(lines)->work += 10 + 5 * steps;
}

static void set_lines(Opening *self, Square square, bool is_open) {
  self->row_is_open[row_of(square)] = is_open;
  self->col_is_open[col_of(square)] = is_open;
}

static void close_for(Opening *self, OpenLines *lines, const Problem *problem, Entry mark) {
  if (mark.value == NA_HOLE) push_entry(lines, &lines->closed_squares, mark.key, 0);
  if (mark.value < 0) return;
  set_lines(self, mark.key, false);
  for (int32_t i = 0; i < problem->types[mark.value].count; i++)
    close_along(lines, mark.key, problem->types[mark.value].moves[i]);
  for (int32_t i = 0; i < problem->piece->count; i++)
    close_along(lines, mark.key, reversed(problem->piece->moves[i]));
}

/* With a graph, the lines of its vertices are open, and otherwise all. */
static void open_lines(Opening *self, OpenLines *lines) {
  Board board = lines->board;
  const Graph *graph = lines->graph;
  self->row_is_open = NEW(self, bool, board.rows + 1);
  self->col_is_open = NEW(self, bool, board.cols + 1);
  for (int slope = 0; slope < 2; slope++)
    lines->closed_diagonals[slope] = NEW(lines, bool, board.rows + board.cols + 1);
  if (failed(context_of(self))) return;
  for (int32_t i = 0; i < (graph ? graph->count : MAX(board.rows, board.cols)); i++)
    set_lines(self, graph ? graph->squares[i] : square_at(i % board.rows + 1, i % board.cols + 1),
              true);
}

bool find_open_lines(OpenLines *lines, const Placing *placing) {
  FRAME(Opening, lines);
  const Problem *problem = placing->problem;
  const Graph *graph = placing->graph;
  Board board = graph ? graph->board : problem->board;
  BEGIN;
  if (!graph && (MAX(board.rows, board.cols) > LONGEST_OPEN_SIDE ||
                 (problem->given && !rides_all_four_ways(problem))))
    FINISH;
  *lines = (OpenLines){.graph = graph, .board = board};
  open_lines(self, lines);
  RETURN_IF_FAILED;
  for (; !graph && self->mark < problem->marks.length; self->mark++) {
    close_for(self, lines, problem, problem->marks.at[self->mark]);
    if (problem->given && lines->closed_squares.length > MOST_CLOSED_SQUARES) FINISH;
    PAUSE(20);
  }
  AWAIT(sort_entries(lines, &lines->closed_squares));
  for (int32_t row = 1; row <= board.rows; row++)
    if (self->row_is_open[row]) push_int(lines, &lines->rows, row);
  for (int32_t col = 1; col <= board.cols; col++)
    if (self->col_is_open[col]) push_int(lines, &lines->cols, col);
  lines->usable = true;
  END;
}

bool is_open(const OpenLines *lines, Square square) {
  if (lines->graph) return vertex_on(lines->graph, square) >= 0;
  return !lines->closed_diagonals[0][diagonal_of(lines->board, square, 0)] &&
         !lines->closed_diagonals[1][diagonal_of(lines->board, square, 1)] &&
         !find_entry(&lines->closed_squares, square);
}
