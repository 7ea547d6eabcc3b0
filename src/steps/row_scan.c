/* Rooks, the slow way: at each square, walk its row and its column to look for a rook. The walks
 * are only told and counted, since what they would find is known. */
#include "steps/teller.h"

typedef struct {
  Task *task;
  int32_t *col_in_row, *row_in_col; /* where each line's rook stands, or 0 */
  int32_t row, col, seen, placed;
  int64_t checks;
} Scan;

static void put_rook(Scan *self, Square square) {
  self->col_in_row[row_of(square)] = col_of(square);
  self->row_in_col[col_of(square)] = row_of(square);
}

static void tell_variables(const Scan *self) {
  tell_index(self->task, NA_VARIABLE_ROW, self->row);
  tell_index(self->task, NA_VARIABLE_COL, self->col);
  tell_count(self->task, NA_VARIABLE_SEEN, self->seen);
  tell_count(self->task, NA_VARIABLE_CHECKS, self->checks);
}

static void tell_walk(const Scan *self, NaLabel label, Message message) {
  Task *task = self->task;
  Board board = task->problem->board;
  Step step = {.kind = NA_STEP_LINE, .label = label, .square = square_at(self->row, self->col)};
  if (!tell(task, step, message)) return;
  tell_variables(self);
  if (!is_small(board)) return;
  tell_sketch(task, NA_SKETCH_MARKS);
  for (int32_t col = 1; label == NA_LABEL_ROW && col <= board.cols; col++)
    output_square(task, square_at(self->row, col));
  for (int32_t row = 1; label == NA_LABEL_COLUMN && row <= board.rows; row++)
    output_square(task, square_at(row, self->col));
}

static void scan_square(Scan *self) {
  Board board = self->task->problem->board;
  int32_t row = self->row;
  int32_t col = self->col;
  Square square = square_at(row, col);
  bool in_row = self->col_in_row[row];
  bool in_col = self->row_in_col[col];
  self->seen = in_row;
  tell_walk(self, NA_LABEL_ROW, SAY(SCAN_ROW, row, in_row));
  self->seen += in_col;
  tell_walk(self, NA_LABEL_COLUMN, SAY(SCAN_COLUMN, col, in_col));
  self->checks += board.rows + board.cols;

  Step step = {.kind = NA_STEP_SKIP, .label = NA_LABEL_SKIP, .square = square};
  Message message;
  if (in_row) {
    step.by = square_at(row, self->col_in_row[row]);
    message = SAY(SCAN_ROW_TAKEN, square, row);
  } else if (in_col) {
    step.by = square_at(self->row_in_col[col], col);
    message = SAY(SCAN_COLUMN_TAKEN, square, col);
  } else {
    put_rook(self, square);
    self->placed++;
    step = (Step){.kind = NA_STEP_PLACE, .label = NA_LABEL_PLACE, .square = square};
    message = SAY(SCAN_PLACE, row, col);
  }
  if (tell(self->task, step, message)) tell_variables(self);
}

bool trace_scan(Task *task) {
  FRAME(Scan, task);
  const Problem *problem = task->problem;
  Board board = problem->board;
  BEGIN;
  if (!require_visitable(problem)) return false;
  task->method = "scan";
  self->task = task;
  self->col_in_row = NEW(self, int32_t, board.rows + 1);
  self->row_in_col = NEW(self, int32_t, board.cols + 1);
  RETURN_IF_FAILED;
  for (int32_t i = 0; i < problem->given; i++) put_rook(self, problem->marks.at[i].key);
  if (tell(task, (Step){.kind = NA_STEP_START, .label = NA_LABEL_START}, SAY(SCAN_START)))
    tell_count(task, NA_VARIABLE_CHECKS, 0);
  for (self->row = 1; self->row <= board.rows; self->row++) {
    for (self->col = 1; self->col <= board.cols; self->col++) {
      scan_square(self);
      PAUSE_BETWEEN_STEPS(task);
    }
  }
  if (tell(task, (Step){.kind = NA_STEP_DONE, .label = NA_LABEL_DONE},
           SAY(SCAN_DONE, self->placed, area_of(board), self->checks)))
    tell_count(task, NA_VARIABLE_CHECKS, self->checks);
  END;
}
