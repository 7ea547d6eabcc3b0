#include "model/task.h"

#include <string.h>

static inline void append_bytes(Task *task, const void *bytes, size_t count) {
  Ints *records = &task->records;
  int32_t words = (int32_t)((count + 3) / 4);
  if (!words || failed(context_of(task)) || !RESERVE(task, *records, records->length + words))
    return;
  records->at[records->length + words - 1] = 0;
  memcpy(records->at + records->length, bytes, count);
  records->length += words;
  NaRecord *head = (NaRecord *)&records->at[task->last_record];
  ASSERT(head->bytes % 4 == 0);
  head->bytes += (uint32_t)count;
}

void output_record(Task *task, const NaRecord *head, size_t bytes) {
  ASSERT(!head->bytes);
  task->last_record = task->records.length;
  append_bytes(task, head, bytes);
}

void output_list(Task *task, NaRecordKind kind) {
  output_record(task, &(NaRecord){.kind = kind}, sizeof(NaRecord));
}

void output_items(Task *task, const void *items, size_t bytes) { append_bytes(task, items, bytes); }

void output_square(Task *task, Square square) {
  NaSquare item = record_square(square);
  append_bytes(task, &item, sizeof item);
}

void output_total(Task *task, int64_t total) {
  NaWide item = record_wide(total);
  append_bytes(task, &item, sizeof item);
}
