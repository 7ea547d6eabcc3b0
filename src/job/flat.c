#include "job/flat.h"

#include "base/text.h"

static const char *const STEP_KINDS[] = {"start", "skip",  "place", "remove",
                                         "done",  "found", "line"};
static const char *const HINT_KINDS[] = {"single",   "blocking", "confined",
                                         "excluded", "forced",   "open"};

/* A record's words, from `start` on. */
static Span words_from(const NaRecord *record, const void *start) {
  return (Span){start, (int32_t)((const int32_t *)na_next_record(record) - (const int32_t *)start)};
}

static void push_all(Flat *flat, Ints *list, Span words) {
  if (!RESERVE(flat, *list, list->length + words.length)) return;
  FOR_EACH (word, words) append(list, word);
}

static void push_group(Flat *flat, Span squares) {
  push_all(flat, &flat->groups, squares);
  push_all(flat, &flat->groups, (Span){(int32_t[]){0, 0}, 2});
}

static void flatten_mixed(Flat *flat, const NaMixedArrangement *mixed) {
  int32_t count = (int32_t)((mixed->head.bytes - sizeof *mixed) / sizeof *mixed->pieces);
  push_int(flat, &flat->numbers, count);
  for (int32_t i = 0; i < count; i++) {
    push_all(flat, &flat->squares, (Span){(const int32_t *)&mixed->pieces[i].square, 2});
    push_int(flat, &flat->numbers, mixed->pieces[i].piece);
  }
}

static void flatten_step(Flat *flat, const NaStep *step) {
  enum { LONGEST_LINE = 2 * ENGLISH_BYTES };
  if (!RESERVE(flat, flat->text, flat->text.length + LONGEST_LINE)) return;
  Writer line = writer_into(flat->text.at + flat->text.length, LONGEST_LINE);
  put_string(&line, STEP_KINDS[step->move]);
  put_char(&line, '\t');
  put_number(&line, step->square.row);
  put_char(&line, '\t');
  put_number(&line, step->square.col);
  put_char(&line, '\t');
  for (size_t i = 0; i < step->head.bytes - sizeof *step; i++) put_char(&line, step->text[i]);
  put_char(&line, '\n');
  flat->text.length = (int32_t)(line.at - flat->text.at);
}

static void flatten_argument(Flat *flat, const NaArgument *step) {
  int32_t fields[] = {step->most,  step->groups,     step->patches,
                      step->cases, step->square.row, step->square.col};
  push_all(flat, &flat->numbers, (Span){fields, LENGTH(fields)});
  if (step->role == NA_ROLE_PATCH) push_group(flat, words_from(&step->head, step->squares));
}

static void flatten_hint(Flat *flat, Task *task, const NaHint *hint) {
  task->method = HINT_KINDS[hint->reason];
  push_all(flat, &flat->squares, words_from(&hint->head, hint->targets));
  if (hint->reason <= NA_HINT_CONFINED) push_int(flat, &flat->numbers, hint->about);
}

static void flatten_record(Flat *flat, Task *task, const NaRecord *record) {
  Span words = words_from(record, record + 1);
  if (record->kind == NA_RECORD_ARRANGEMENT && task->kind == NA_TASK_ARRANGEMENTS)
    push_int(flat, &flat->numbers, words.length / 2);
  if (record->kind == NA_RECORD_WAYS && option(task, NA_OPTION_ADD) == NA_ADD_EACH)
    push_int(flat, &flat->numbers, words.length);
  switch (record->kind) {
  case NA_RECORD_ARRANGEMENT:
  case NA_RECORD_SQUARES:
  case NA_RECORD_CONFLICTS: push_all(flat, &flat->squares, words); break;
  case NA_RECORD_TOTALS:
  case NA_RECORD_CELL_COUNTS:
  case NA_RECORD_ATTACKED:
  case NA_RECORD_WAYS: push_all(flat, &flat->numbers, words); break;
  case NA_RECORD_GROUP:
  case NA_RECORD_WITNESSES:
  case NA_RECORD_NAMED: push_group(flat, words); break;
  case NA_RECORD_RAY: push_all(flat, &flat->rays, words); break;
  case NA_RECORD_MIXED_ARRANGEMENT: flatten_mixed(flat, (const NaMixedArrangement *)record); break;
  case NA_RECORD_STEP: flatten_step(flat, (const NaStep *)record); break;
  case NA_RECORD_ARGUMENT: flatten_argument(flat, (const NaArgument *)record); break;
  case NA_RECORD_HINT: flatten_hint(flat, task, (const NaHint *)record); break;
  case NA_RECORD_COVER_HINT:
  case NA_RECORD_SHORTFALL:
  case NA_RECORD_PHRASE:
  case NA_RECORD_VARIABLE:
  case NA_RECORD_SKETCH: break;
  }
}

void flatten(Flat *flat, Task *task) {
  int64_t work = context_of(flat)->work;
  Ints *lists[] = {&flat->squares, &flat->numbers, &flat->groups, &flat->rays};
  for (int32_t i = 0; i < LENGTH(lists); i++) lists[i]->length = 0;
  flat->text.length = 0;
  for (int32_t at = 0; at < task->records.length;) {
    const NaRecord *record = (const NaRecord *)&task->records.at[at];
    flatten_record(flat, task, record);
    at += words_from(record, record).length;
  }
  context_of(flat)->work = work;
}
