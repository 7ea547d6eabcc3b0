/* How the textbook methods tell their steps. They are here to be watched, so none takes a shortcut:
 * each follows its listing, in web/board/player/listings, line by line. */
#pragma once

#include "model/task.h"

/* Each is resumable, and names its listing in `task->method`. */
bool trace_scan(Task *task);
bool trace_pairing(Task *task);
bool trace_backtracking(Task *task);
bool trace_matching(Task *task);

/* A square of 0 is none. */
typedef struct {
  NaStepKind kind;
  NaLabel label;
  Square square, by;
} Step;

/* Outputs a step, unless it is an NA_STEP_LINE and those are not wanted. Returns whether its
 * variables should follow. */
bool tell(Task *task, Step step, Message message);

/* A variable that counts something. */
void tell_count(Task *task, NaVariableName name, int64_t count);

/* A variable that numbers a line from 1. */
void tell_index(Task *task, NaVariableName name, int32_t index);

/* A variable with many values, which `tell_item` adds. */
void tell_list(Task *task, NaVariableName name, NaShape shape, NaUnit unit);
static inline void tell_item(Task *task, int64_t value) { output_total(task, value); }

/* Squares to draw, which `output_square` adds. */
void tell_sketch(Task *task, NaSketchKind role);

/* On a larger board, a step leaves out the lists and sketches that could not be read there. */
enum { LONGEST_SMALL_SIDE = 32 };
static inline bool is_small(Board board) {
  return MAX(board.rows, board.cols) <= LONGEST_SMALL_SIDE;
}

/* Goes between two steps, so that each is in one batch with all that follows it. */
enum { FULL_BATCH = 6000 }; /* words */
#define PAUSE_BETWEEN_STEPS(task)                                                                  \
  do {                                                                                             \
    if ((task)->records.length > FULL_BATCH) deliver_batch(task);                                  \
    PAUSE(20);                                                                                     \
  } while (0)
