/* What a task is asked, and where it puts its answer. */
#pragma once

#include "base/resume.h"
#include "model/problem.h"
#include "nonattack_records.h"

/* A block from NEW, which owns the outputs. */
typedef struct {
  NaTask kind;
  Problem *problem;
  double options[NA_OPTION_END];
  const int32_t *list;
  int32_t list_length;

  double figures[NA_FIGURE_END];
  Ints records;
  int32_t last_record; /* where it starts in `records` */
  const char *method;
  Wording formula;
  bool batch_ready; /* set by a stream that pauses to be read */
} Task;

static inline int64_t option(const Task *task, NaOption which) {
  return (int64_t)task->options[which];
}

/* For a list of squares: the one whose row is at this index. */
static inline Square listed_square(const Task *task, int32_t i) {
  return square_at(task->list[i], task->list[i + 1]);
}

/* For counting and listing: fails the job unless its options make a question. */
bool require_countable(const Task *task);

/* Whether NA_OPTION_ADD takes every number of pieces. */
static inline bool takes_any(int64_t add) { return add == NA_ADD_ANY || add == NA_ADD_EACH; }

/* Outputs a record that has fields, given as a compound literal with its `head.kind`. */
#define OUTPUT_RECORD(task, ...) output_record(task, &(__VA_ARGS__).head, sizeof(__VA_ARGS__))
void output_record(Task *task, const NaRecord *head, size_t bytes);

/* The same for one that has only its list. */
void output_list(Task *task, NaRecordKind kind);

/* These add to the last record's list. Only its last items may end within a word. */
void output_items(Task *task, const void *items, size_t bytes);
void output_square(Task *task, Square square);
void output_total(Task *task, int64_t total);

static inline NaSquare record_square(Square square) {
  return (NaSquare){row_of(square), col_of(square)};
}

static inline NaWide record_wide(int64_t number) {
  return (NaWide){(uint32_t)number, (uint32_t)(number >> 32)};
}

/* Makes a stream's next PAUSE hand its outputs to the reader. */
static inline void deliver_batch(Task *task) {
  task->batch_ready = true;
  context_of(task)->pause_at = 0;
}
