#include "model/task.h"

void push_square(const void *owner, Ints *list, Square square) {
  if (!RESERVE(owner, *list, list->length + 2)) return;
  list->at[list->length++] = row_of(square);
  list->at[list->length++] = col_of(square);
}

void output_wide(Task *task, uint64_t number) {
  push_int(task, &task->numbers, (int32_t)number);
  push_int(task, &task->numbers, (int32_t)(number >> 32));
}
