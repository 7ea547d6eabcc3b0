/* Rooks, the fast way: mark the lines that have a rook, then move one pointer down the rows and one
 * along the columns, and place a rook wherever both stop on a free line. */
#include "place/pairing.h"
#include "steps/teller.h"

typedef struct {
  TakenLines taken; /* first, so that it is the block */
  Task *task;
  bool rows[LONGEST_SMALL_SIDE + 1], cols[LONGEST_SMALL_SIDE + 1]; /* only to be shown */
  int32_t given, placed;
  int32_t row, col; /* the pointers; 0 until there are any */
  Square last;      /* no line up to the last rook's is free */
} Pairing;

static void tell_flags(Task *task, NaVariableName name, NaShape shape, const bool *flags,
                       int32_t count) {
  tell_list(task, name, shape, NA_UNIT_COUNT);
  for (int32_t line = 1; line <= count; line++) tell_item(task, flags[line]);
}

static void tell_step(const Pairing *self, NaStepKind kind, NaLabel label, Square square,
                      Message message) {
  Task *task = self->task;
  Board board = task->problem->board;
  if (!tell(task, (Step){.kind = kind, .label = label, .square = square}, message)) return;
  if (self->row) tell_index(task, NA_VARIABLE_ROW, self->row);
  if (self->col) tell_index(task, NA_VARIABLE_COL, self->col);
  if (!is_small(board)) return;
  tell_flags(task, NA_VARIABLE_ROWS, NA_SHAPE_BY_ROW, self->rows, board.rows);
  tell_flags(task, NA_VARIABLE_COLS, NA_SHAPE_BY_COL, self->cols, board.cols);
}

static void mark_lines(Pairing *self, Square rook) {
  if (!is_small(self->task->problem->board)) return;
  self->rows[row_of(rook)] = true;
  self->cols[col_of(rook)] = true;
}

static void mark_given(Pairing *self, Square rook) {
  mark_lines(self, rook);
  tell_step(self, NA_STEP_LINE, NA_LABEL_GIVEN, rook, SAY(PAIRING_GIVEN, rook));
}

static void advance(Pairing *self) {
  int32_t row = self->row;
  int32_t col = self->col;
  if (row == row_of(self->last) || find_entry(&self->taken.rows, (uint64_t)row)) {
    self->row++;
    tell_step(self, NA_STEP_LINE, NA_LABEL_ROW, 0, SAY(PAIRING_ROW_TAKEN, row));
  } else if (col == col_of(self->last) || find_entry(&self->taken.cols, (uint64_t)col)) {
    self->col++;
    tell_step(self, NA_STEP_LINE, NA_LABEL_COLUMN, 0, SAY(PAIRING_COLUMN_TAKEN, col));
  } else {
    self->last = square_at(row, col);
    self->placed++;
    mark_lines(self, self->last);
    tell_step(self, NA_STEP_PLACE, NA_LABEL_PLACE, self->last, SAY(PAIRING_PLACE, row, col));
  }
}

bool trace_pairing(Task *task) {
  FRAME(Pairing, task);
  const Problem *problem = task->problem;
  Board board = problem->board;
  BEGIN;
  task->method = "pairing";
  self->task = task;
  AWAIT(find_taken_lines(&self->taken, problem));
  tell_step(self, NA_STEP_START, NA_LABEL_START, 0,
            SAY(PAIRING_START, board.rows - problem->given, board.cols - problem->given));
  for (; self->given < problem->given; self->given++) {
    mark_given(self, problem->marks.at[self->given].key);
    PAUSE_BETWEEN_STEPS(task);
  }
  self->row = 1;
  self->col = 1;
  while (self->row <= board.rows && self->col <= board.cols) {
    advance(self);
    PAUSE_BETWEEN_STEPS(task);
  }
  tell_step(self, NA_STEP_DONE, NA_LABEL_DONE, 0,
            SAY(PAIRING_DONE, self->placed, self->placed, area_of(board)));
  END;
}
