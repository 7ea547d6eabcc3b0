#include "model/task.h"

#include <string.h>

void output_items(Task *task, const void *items, size_t bytes) {
  Ints *records = &task->records;
  int32_t words = (int32_t)((bytes + 3) / 4);
  if (!words || failed(context_of(task)) || !RESERVE(task, *records, records->length + words))
    return;
  records->at[records->length + words - 1] = 0;
  memcpy(records->at + records->length, items, bytes);
  records->length += words;
  NaRecord *head = (NaRecord *)&records->at[task->last_record];
  ASSERT(head->bytes % 4 == 0);
  head->bytes += (uint32_t)bytes;
}

void output_record(Task *task, const NaRecord *head, size_t bytes) {
  ASSERT(!head->bytes);
  task->last_record = task->records.length;
  output_items(task, head, bytes);
}

void output_list(Task *task, NaRecordKind kind) {
  output_record(task, &(NaRecord){.kind = kind}, sizeof(NaRecord));
}

void output_square(Task *task, Square square) {
  NaSquare item = record_square(square);
  output_items(task, &item, sizeof item);
}

void output_total(Task *task, int64_t total) {
  NaWide item = record_wide(total);
  output_items(task, &item, sizeof item);
}

bool require_countable(const Task *task) {
  Context *ctx = context_of(task);
  int64_t parts = option(task, NA_OPTION_PARTS);
  bool is_set = option(task, NA_OPTION_ADD) == NA_ADD_SET;
  if (option(task, NA_OPTION_PART) >= parts || parts > MAX_SIDE ||
      option(task, NA_OPTION_LANE) >= option(task, NA_OPTION_LANES) ||
      option(task, NA_OPTION_LANES) > MAX_LIST)
    return fail(ctx, NA_STATUS_INVALID, SAY(NO_PART, option(task, NA_OPTION_PART) + 1, parts));
  if (parts > 1 && option(task, NA_OPTION_DISTINCT))
    return fail(ctx, NA_STATUS_UNSUPPORTED, SAY(DISTINCT_PARTS));
  if (is_set && task->problem->goal != NA_GOAL_PACK)
    return fail(ctx, NA_STATUS_UNSUPPORTED, SAY(MIXED_COVER));
  return is_set || require_piece(task->problem);
}
