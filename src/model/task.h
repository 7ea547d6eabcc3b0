/* What a task is asked, and where it puts its answer. */
#pragma once

#include "base/resume.h"
#include "model/problem.h"

/* A block from NEW, which owns the outputs. */
typedef struct {
  NaTask kind;
  Problem *problem;
  double options[NA_OPTION_END];
  const int32_t *list;
  int32_t list_length;

  double figures[NA_FIGURE_END];
  Ints squares, numbers, groups, rays;
  Chars text;
  const char *method;
  char formula[MESSAGE_BYTES];
  bool batch_ready; /* set by a stream that pauses to be read */
} Task;

static inline int64_t option(const Task *task, NaOption which) {
  return (int64_t)task->options[which];
}

void push_square(const void *owner, Ints *list, Square square);

/* Appends to NUMBERS, low word first. */
void output_wide(Task *task, uint64_t number);

/* Makes a stream's next PAUSE hand its outputs to the reader. */
static inline void deliver_batch(Task *task) {
  task->batch_ready = true;
  context_of(task)->pause_at = 0;
}
