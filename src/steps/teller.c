#include "steps/teller.h"

#include <string.h>

bool tell(Task *task, Step step, Message message) {
  bool wants_lines = option(task, NA_OPTION_LINES);
  if (step.kind == NA_STEP_LINE && !wants_lines) return false;
  Wording wording;
  write_message(&wording, &message);
  OUTPUT_RECORD(task, (NaStep){.head.kind = NA_RECORD_STEP,
                               .move = step.kind,
                               .label = step.label,
                               .square = record_square(step.square),
                               .by = record_square(step.by)});
  output_items(task, wording.english, strlen(wording.english));
  output_list(task, NA_RECORD_NAMED);
  output_items(task, wording.places, (size_t)wording.named * sizeof *wording.places);
  output_list(task, NA_RECORD_PHRASE);
  output_items(task, wording.phrase, strlen(wording.phrase));
  context_of(task)->work += 300;
  return wants_lines;
}

void tell_list(Task *task, NaVariableName name, NaShape shape, NaUnit unit) {
  OUTPUT_RECORD(
      task,
      (NaVariable){.head.kind = NA_RECORD_VARIABLE, .name = name, .shape = shape, .unit = unit});
}

void tell_count(Task *task, NaVariableName name, int64_t count) {
  tell_list(task, name, NA_SHAPE_SINGLE, NA_UNIT_COUNT);
  tell_item(task, count);
}

void tell_index(Task *task, NaVariableName name, int32_t index) {
  tell_list(task, name, NA_SHAPE_SINGLE, NA_UNIT_INDEX);
  tell_item(task, index);
}

void tell_sketch(Task *task, NaSketchKind role) {
  OUTPUT_RECORD(task, (NaSketch){.head.kind = NA_RECORD_SKETCH, .role = role});
}
