/* The functions of nonattack.h. A job reads its problem, then steps its task. */
#include <string.h>

#include "base/numbers.h"
#include "job/flat.h"

/* The NaTasks. nonattack.h says what they give. */
typedef bool TaskMethod(Task *task);
TaskMethod attacks_task, walked_attacks_task, map_task, check_task, place_task, most_task,
    count_task, arrangements_task, free_task, steps_task, coverage_task, explain_task, hint_task,
    cover_hint_task, generate_task, best_task;
typedef METHOD(TaskMethod) Method;

/* A task runs the first of these that supports the problem, and refuses it if neither does. */
static const Method TASKS[][2] = {
    [NA_TASK_PLACE] = {{place_task, ANY_GRAPH}, {place_task, ANY_NEEDS}},
    [NA_TASK_ATTACKS] = {{attacks_task, MARKS | REGIONS | COVER}, {walked_attacks_task, ANY_GRID}},
    [NA_TASK_MAP] = {{map_task, ANY_GRID}},
    [NA_TASK_CONFLICTS] = {{check_task, ANY_GRID}},
    [NA_TASK_CHECK] = {{check_task, ANY_GRID}},
    [NA_TASK_FREE] = {{free_task, ANY_GRAPH}, {coverage_task, ANY_NEEDS}},
    [NA_TASK_COUNT] = {{count_task, ANY_GRAPH}, {count_task, ANY_NEEDS}},
    [NA_TASK_ARRANGEMENTS] = {{arrangements_task, ANY_GRAPH}, {arrangements_task, ANY_NEEDS}},
    [NA_TASK_STEPS] = {{steps_task, ANY_GRAPH}},
    [NA_TASK_MOST] = {{most_task, MARKS}}, /* which it is not about */
    [NA_TASK_COVERAGE] = {{coverage_task, ANY_GRID}},
    [NA_TASK_EXPLAIN] = {{explain_task, ANY_GRAPH}},
    [NA_TASK_HINT] = {{hint_task, ANY_GRAPH}, {cover_hint_task, ANY_NEEDS}},
    [NA_TASK_GENERATE] = {{generate_task, 0}},
    [NA_TASK_BEST] = {{best_task, ANY_GRID}},
};

typedef struct {
  const void *at;
  size_t bytes;
} Bytes;

struct NaJob {
  Context context;
  Task *task;
  Flat *flat;
  Bytes inputs[NA_INPUT_END];
  Statement statement;
  TaskMethod *method;
  bool started, done;
};

static bool is_usable(const NaJob *job) { return job && !failed(&job->context); }

NaJob *na_create(NaTask task) {
  NaJob *job = allocate_root(sizeof(NaJob));
  if (!job) return NULL;
  if ((uint32_t)task >= (uint32_t)LENGTH(TASKS))
    fail(&job->context, NA_STATUS_INVALID, SAY(NO_TASK, task));
  job->flat = NEW(job, Flat, 1);
  Task *made = NEW(job, Task, 1);
  if (!made) return job;
  job->task = made;
  made->kind = task;
  made->options[NA_OPTION_PIECE] = -1;
  made->options[NA_OPTION_LIMIT] = MAX_LIST;
  made->options[NA_OPTION_ADD] = NA_ADD_MAX;
  made->options[NA_OPTION_PARTS] = 1;
  made->options[NA_OPTION_LANES] = 1;
  return job;
}

void *na_input(NaJob *job, NaInput input, uint32_t bytes) {
  if (!is_usable(job)) return NULL;
  if ((uint32_t)input >= NA_INPUT_END || job->started) {
    fail(&job->context, NA_STATUS_INVALID, SAY(BAD_INPUT, input));
    return NULL;
  }
  char *room = NEW(job, char, bytes);
  job->inputs[input] = (Bytes){room, room ? bytes : 0};
  return room;
}

static bool is_in_range(NaOption option, double value) {
  double least = option == NA_OPTION_ADD ? NA_ADD_SET : option == NA_OPTION_PIECE ? -1 : 0;
  if (option == NA_OPTION_AT_ROW || option == NA_OPTION_AT_COL)
    return value >= INT32_MIN && value <= INT32_MAX;
  return value >= least && value <= (double)LARGEST_EXACT;
}

void na_set(NaJob *job, NaOption option, double value) {
  if (!is_usable(job)) return;
  if ((uint32_t)option >= NA_OPTION_END || !is_in_range(option, value) ||
      (job->started && option != NA_OPTION_SETTLE)) {
    fail(&job->context, NA_STATUS_INVALID, SAY(BAD_OPTION, option));
    return;
  }
  job->task->options[option] = value;
  if (option == NA_OPTION_WITHOUT) job->context.without = (uint32_t)(uint64_t)value;
  if (option == NA_OPTION_FAIL_ALLOCATION) job->context.allocations_to_failure = (int64_t)value;
}

static int32_t triples_in(Bytes input) { return (int32_t)(input.bytes / (3 * sizeof(int32_t))); }

static void start(NaJob *job) {
  Task *task = job->task;
  const Bytes *inputs = job->inputs;
  job->started = true;
  job->context.favours_finding =
      task->kind == NA_TASK_PLACE &&
      (option(task, NA_OPTION_FAVOUR_FINDING) || option(task, NA_OPTION_LANE));
  job->statement = (Statement){
      .rows = task->options[NA_OPTION_ROWS],
      .cols = task->options[NA_OPTION_COLS],
      .surface = task->options[NA_OPTION_SURFACE],
      .goal = task->options[NA_OPTION_GOAL],
      .piece = task->options[NA_OPTION_PIECE],
      .pieces = inputs[NA_INPUT_PIECES].at,
      .piece_bytes = (uint32_t)inputs[NA_INPUT_PIECES].bytes,
      .marks = inputs[NA_INPUT_MARKS].at,
      .mark_count = triples_in(inputs[NA_INPUT_MARKS]),
      .regions = {inputs[NA_INPUT_REGIONS].at, triples_in(inputs[NA_INPUT_REGIONS])},
  };
  task->list = inputs[NA_INPUT_LIST].at;
  task->list_length = (int32_t)(inputs[NA_INPUT_LIST].bytes / sizeof(int32_t));
  task->problem = NEW(job, Problem, 1);
}

static Message refusal(const Task *task) {
  if (!(task->problem->features & COVER)) return SAY(UNSUPPORTED);
  return TASKS[task->kind][1].run ? SAY(COVER_OF_REGIONS) : SAY(NOT_FOR_COVER);
}

static bool choose_method(NaJob *job) {
  const Method *methods = TASKS[job->task->kind];
  for (int32_t i = 0; !job->method && i < LENGTH(*TASKS); i++)
    if (SUPPORTS(methods[i], job->task->problem->features)) job->method = methods[i].run;
  if (!job->method) return fail(&job->context, NA_STATUS_UNSUPPORTED, refusal(job->task));
  return true;
}

static bool run(NaJob *self) {
  BEGIN;
  start(self);
  AWAIT(problem_read(self->task->problem, &self->statement));
  if (!choose_method(self)) return false;
  AWAIT(self->method(self->task));
  END;
}

/* A count that is divisible has its optimum to be read, though it is still working. */
static bool has_output(const NaJob *job) {
  return is_usable(job) &&
         (job->done || job->task->batch_ready || job->task->figures[NA_FIGURE_DIVISIBLE]);
}

static void step(NaJob *job, uint32_t budget) {
  Task *task = job->task;
  bool wants_flat = !option(task, NA_OPTION_RECORDS_ONLY);
  if (task->batch_ready) {
    task->batch_ready = false;
    task->records.length = 0;
    flatten(job->flat, task);
  }
  job->context.pause_at = job->context.work + budget;
  job->done = run(job);
  if (wants_flat && has_output(job)) flatten(job->flat, task);
}

NaStatus na_step(NaJob *job, uint32_t budget) {
  if (!job) return NA_STATUS_LIMIT;
  if (is_usable(job) && !job->done) step(job, budget);
  if (failed(&job->context)) return job->context.error;
  if (job->done) return NA_STATUS_DONE;
  return job->task->batch_ready ? NA_STATUS_BATCH : NA_STATUS_WORKING;
}

double na_figure(const NaJob *job, NaFigure figure) {
  if (!is_usable(job) || (uint32_t)figure >= NA_FIGURE_END) return 0;
  return figure == NA_FIGURE_BYTES ? (double)job->context.bytes : job->task->figures[figure];
}

static Bytes bytes_of_text(const char *text) { return (Bytes){text, text ? strlen(text) : 0}; }
static Bytes bytes_of_ints(const Ints *list) {
  return (Bytes){list->at, (size_t)list->length * sizeof *list->at};
}

static Bytes output_of_fault(const Wording *fault, NaOutput output) {
  switch (output) {
  case NA_OUTPUT_SQUARES:
    return (Bytes){fault->places, (size_t)fault->named * sizeof *fault->places};
  case NA_OUTPUT_ERROR: return bytes_of_text(fault->english);
  case NA_OUTPUT_PHRASE: return bytes_of_text(fault->phrase);
  default: return (Bytes){0};
  }
}

/* With no job, there is no room to write MESSAGE_NO_MEMORY in. */
static const Wording NO_JOB = {.english = "The solver ran out of memory.",
                               .phrase = "{\"id\":\"solver-no-memory\",\"args\":{}}"};

static Bytes output_of(const NaJob *job, NaOutput output) {
  if (!is_usable(job)) return output_of_fault(job ? &job->context.fault : &NO_JOB, output);
  const Task *task = job->task;
  switch (output) {
  case NA_OUTPUT_SQUARES: return bytes_of_ints(&job->flat->squares);
  case NA_OUTPUT_NUMBERS: return bytes_of_ints(&job->flat->numbers);
  case NA_OUTPUT_GROUPS: return bytes_of_ints(&job->flat->groups);
  case NA_OUTPUT_RAYS: return bytes_of_ints(&job->flat->rays);
  case NA_OUTPUT_METHOD: return bytes_of_text(task->method);
  case NA_OUTPUT_FORMULA: return bytes_of_text(task->formula.english);
  case NA_OUTPUT_PHRASE: return bytes_of_text(task->formula.phrase);
  case NA_OUTPUT_ERROR: return bytes_of_text("");
  case NA_OUTPUT_TEXT: return (Bytes){job->flat->text.at, (size_t)job->flat->text.length};
  case NA_OUTPUT_RECORDS: return bytes_of_ints(&task->records);
  default: return (Bytes){0};
  }
}

const void *na_output(const NaJob *job, NaOutput output) { return output_of(job, output).at; }
uint32_t na_output_bytes(const NaJob *job, NaOutput output) {
  return (uint32_t)output_of(job, output).bytes;
}

void na_destroy(NaJob *job) { release(job); }
