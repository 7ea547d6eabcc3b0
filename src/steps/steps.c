/* The textbook methods, told move by move. They are here to be watched, so none takes a shortcut.
 */
#include <string.h>

#include "attack/conflicts.h"
#include "model/task.h"
#include "place/chain.h"
#include "place/pairing.h"

enum { FULL_BATCH = 6000 }; /* words */
enum { ROOK_METHODS_SUPPORT = GIVEN | JOINED_EDGES };

typedef struct {
  TakenLines taken; /* first, so that it is the block */
  int32_t row, col, placed;
  int64_t looks;

  bool *col_is_used; /* for the scan */
  bool row_is_used;

  Graph *graph; /* for backtracking */
  Chain *chain;
  int32_t *strikes; /* how many of the placed pieces each vertex is in conflict with */
  int32_t *struck_by, *chosen;
  int32_t vertex;
} Trace;

/* A square of 0 is none. */
static void tell(Task *task, NaStepKind move, Square square, Message message) {
  Wording wording;
  write_message(&wording, &message);
  OUTPUT_RECORD(
      task, (NaStep){.head.kind = NA_RECORD_STEP, .move = move, .square = record_square(square)});
  output_items(task, wording.english, strlen(wording.english));
  output_list(task, NA_RECORD_NAMED);
  output_items(task, wording.places, (size_t)wording.named * sizeof *wording.places);
  output_list(task, NA_RECORD_PHRASE);
  output_items(task, wording.phrase, strlen(wording.phrase));
  context_of(task)->work += 300;
  if (task->records.length > FULL_BATCH) deliver_batch(task);
}

static void scan_square(Trace *self, Task *task) {
  Square square = square_at(self->row, self->col);
  self->looks++;
  if (self->row_is_used || self->col_is_used[self->col]) {
    if (self->row_is_used) tell(task, NA_STEP_SKIP, square, SAY(SCAN_ROW_TAKEN, square, self->row));
    else tell(task, NA_STEP_SKIP, square, SAY(SCAN_COLUMN_TAKEN, square, self->col));
    return;
  }
  self->row_is_used = true;
  self->col_is_used[self->col] = true;
  self->placed++;
  tell(task, NA_STEP_PLACE, square, SAY(SCAN_PLACE, self->row, self->col));
}

static bool scan(Task *task) {
  FRAME(Trace, task);
  Board board = task->problem->board;
  BEGIN;
  if (!require_visitable(task->problem)) return false;
  self->col_is_used = NEW(self, bool, board.cols + 1);
  AWAIT(find_taken_lines(&self->taken, task->problem));
  for (int32_t i = 0; i < self->taken.cols.length; i++)
    self->col_is_used[self->taken.cols.at[i].key] = true;
  tell(task, NA_STEP_START, 0, SAY(SCAN_START));
  for (self->row = 1; self->row <= board.rows; self->row++) {
    self->row_is_used = find_entry(&self->taken.rows, (uint64_t)self->row);
    for (self->col = 1; self->col <= board.cols; self->col++) {
      scan_square(self, task);
      PAUSE(10);
    }
  }
  tell(task, NA_STEP_DONE, 0, SAY(SCAN_DONE, self->placed, self->looks));
  END;
}

static bool pair(Task *task) {
  FRAME(Trace, task);
  Board board = task->problem->board;
  int32_t given = task->problem->given;
  BEGIN;
  AWAIT(find_taken_lines(&self->taken, task->problem));
  tell(task, NA_STEP_START, 0, SAY(PAIRING_START, board.rows - given, board.cols - given));
  for (; self->placed < MIN(board.rows, board.cols) - given; self->placed++) {
    Square square = square_at(nth_free_line(&self->taken.rows, self->placed),
                              nth_free_line(&self->taken.cols, self->placed));
    tell(task, NA_STEP_PLACE, square, SAY(PAIRING_PLACE, row_of(square), col_of(square)));
    PAUSE(50);
  }
  tell(task, NA_STEP_DONE, 0, SAY(PAIRING_DONE, self->placed, self->placed, area_of(board)));
  END;
}

static void strike_around(Trace *self, int32_t vertex, int32_t change) {
  FOR_EACH (other, neighbours(self->graph, vertex)) {
    if (!self->strikes[other]) self->struck_by[other] = vertex;
    self->strikes[other] += change;
  }
}

/* Whether the first family is the rows' segments, each a run of vertices. One that comes round to a
 * wall is not. */
static bool has_rows_in_order(const Graph *graph) {
  return graph->shape->lines && same_step(graph->shape->piece.moves[0], (Move){0, 1, 0}) &&
         !(graph->features & WALLS && graph->features & JOINED_EDGES);
}

/* Whether the current square leaves room for the rest. A piece that rides rows has one segment for
 * each, and the row of the last piece placed is full. */
static bool is_within_reach(Trace *self, int64_t most) {
  const Graph *graph = self->graph;
  if (self->vertex == graph->count) return false;
  if (!has_rows_in_order(graph)) return self->placed + graph->count - self->vertex >= most;
  const Partition *rows = graph->families;
  int32_t full = self->placed ? rows->of[self->chosen[self->placed - 1]] : -1;
  while (self->vertex < graph->count && rows->of[self->vertex] == full) self->vertex++;
  return self->vertex < graph->count && self->placed + rows->count - rows->of[self->vertex] >= most;
}

static void backtrack_once(Trace *self, Task *task, int64_t most) {
  const Square *squares = self->graph->squares;
  if (!is_within_reach(self, most)) {
    int32_t row = row_of(squares[self->vertex - 1]);
    self->vertex = self->chosen[--self->placed];
    strike_around(self, self->vertex, -1);
    if (has_rows_in_order(self->graph) && !(self->graph->features & WALLS))
      tell(task, NA_STEP_REMOVE, squares[self->vertex],
           SAY(BACKTRACKING_ROW_SPENT, row, most, squares[self->vertex]));
    else
      tell(task, NA_STEP_REMOVE, squares[self->vertex],
           SAY(BACKTRACKING_SPENT, most, squares[self->vertex]));
  } else if (self->strikes[self->vertex]) {
    self->looks++;
    tell(task, NA_STEP_SKIP, squares[self->vertex],
         SAY(BACKTRACKING_SKIP, squares[self->vertex], squares[self->struck_by[self->vertex]]));
  } else {
    self->looks++;
    self->chosen[self->placed++] = self->vertex;
    strike_around(self, self->vertex, 1);
    tell(task, NA_STEP_PLACE, squares[self->vertex],
         SAY(BACKTRACKING_PLACE, squares[self->vertex], self->placed, most));
  }
  self->vertex++;
}

static bool backtrack(Task *task) {
  FRAME(Trace, task);
  BEGIN;
  self->graph = NEW(self, Graph, 1);
  AWAIT(graph_of_problem(self->graph, task->problem));
  self->chain = chain_for_problem(self, task->problem, self->graph);
  AWAIT(find_optimum(self->chain));
  self->strikes = NEW(self, int32_t, self->graph->count);
  self->struck_by = NEW(self, int32_t, self->graph->count);
  self->chosen = NEW(self, int32_t, self->graph->count);
  tell(task, NA_STEP_START, 0, SAY(BACKTRACKING_START, placing_of(self->chain)->added));
  RETURN_IF_FAILED;
  while (self->placed < placing_of(self->chain)->added) {
    backtrack_once(self, task, placing_of(self->chain)->added);
    PAUSE(10);
  }
  tell(task, NA_STEP_DONE, 0, SAY(BACKTRACKING_DONE, self->placed, self->looks));
  END;
}

bool steps_task(Task *task) {
  FRAME(Loop, task);
  int64_t method = option(task, NA_OPTION_TRACE);
  BEGIN;
  AWAIT(require_piece(task->problem) && require_no_conflicts(task->problem));
  if (method == NA_TRACE_BACKTRACKING) {
    AWAIT(backtrack(task));
    FINISH;
  }
  if (task->problem->features & ~ROOK_METHODS_SUPPORT || !are_all_rooks(task->problem))
    return fail(ctx, task->problem->features & REGIONS ? NA_STATUS_UNSUPPORTED : NA_STATUS_INVALID,
                SAY(ROOKS_ONLY, method != NA_TRACE_SCAN));
  AWAIT((method == NA_TRACE_SCAN ? scan : pair)(task));
  END;
}
