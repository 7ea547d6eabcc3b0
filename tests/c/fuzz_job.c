/* Any use of the C interface ends in an answer or a clean error, and shortcuts change no number. */
#include "base/context.h"
#include "harness.h"

enum { STEPS = 40, BUDGET = 20000, MOST_MARKS = 24, MOST_IN_REGIONS = 100 };

enum { TASKS = NA_TASK_BEST + 2 }; /* with one that does not exist */

static const char PIECES[] =
    "R\0B\0Q\0K\0N\0fF\0RfF\0QN\0NN\0RDD\0DDHH\0Q3\0frR\0mW\0(999999999,7)0";

typedef struct {
  const uint8_t *at, *end;
} Bytes;

static int32_t next_byte(Bytes *bytes) { return bytes->at < bytes->end ? *bytes->at++ : 0; }

/* Mostly from 1 to `most`, and sometimes at or past an edge. */
static int32_t next_number(Bytes *bytes, int32_t most) {
  static const int32_t EDGES[] = {0, -1, INT32_MAX, INT32_MIN, 1000000000, 999999999, 1001, 33};
  int32_t byte = next_byte(bytes);
  return byte < 248 ? 1 + byte % MIN(MAX(most, 1), 248) : EDGES[byte - 248];
}

/* Bands of a few squares each, and sometimes a square that is off the board or in two of them. */
static void give_regions(NaJob *job, Bytes *bytes, int32_t rows, int32_t cols) {
  int32_t triples[MOST_IN_REGIONS][3];
  int32_t band = next_number(bytes, 9) % 10;
  int32_t width = MIN(MAX(cols, 1), 9);
  int32_t count = MIN(next_byte(bytes) % MOST_IN_REGIONS, MIN(MAX(rows, 1), 9) * width);
  for (int32_t i = 0; i < count; i++) {
    triples[i][0] = i / width + 1;
    triples[i][1] = i % width + 1;
    triples[i][2] = band > 1 ? i / band : i % 3;
  }
  if (count && next_byte(bytes) > 230) triples[0][next_byte(bytes) % 3] = next_number(bytes, 9);
  give(job, NA_INPUT_REGIONS, triples, (size_t)count * sizeof *triples);
}

/* On a small board. They are near each other or far apart, and sometimes past the limit. */
static void give_values(NaJob *job, Bytes *bytes, int64_t count) {
  int32_t values[MOST_IN_REGIONS];
  int32_t shift = next_byte(bytes) % 4 * 3;
  if (count < 1 || count > MOST_IN_REGIONS) return;
  for (int32_t i = 0; i < count; i++) {
    int32_t value = next_number(bytes, 20);
    values[i] = value < shift ? value : value - shift;
  }
  give(job, NA_INPUT_LIST, values, (size_t)count * sizeof *values);
}

static NaJob *job_from(Bytes bytes, bool with_shortcuts) {
  NaTask task = next_byte(&bytes) % TASKS;
  NaJob *job = na_create(task);
  int32_t rows = next_number(&bytes, 9);
  int32_t cols = next_number(&bytes, 9);
  int32_t piece = next_byte(&bytes) % 16;
  int32_t without = next_byte(&bytes) * 0x10100;
  without |= next_byte(&bytes);
  give(job, NA_INPUT_PIECES, PIECES, sizeof PIECES);
  na_set(job, NA_OPTION_ROWS, rows);
  na_set(job, NA_OPTION_COLS, cols);
  na_set(job, NA_OPTION_PIECE, piece);
  na_set(job, NA_OPTION_WITHOUT, with_shortcuts ? 0 : without);
  na_set(job, NA_OPTION_AT_ROW, next_number(&bytes, rows));
  na_set(job, NA_OPTION_AT_COL, next_number(&bytes, cols));
  int32_t add = next_byte(&bytes) % 11 + NA_ADD_SET;
  na_set(job, NA_OPTION_ADD, add);
  int32_t flags = next_byte(&bytes);
  na_set(job, NA_OPTION_LEXICOGRAPHIC, flags & 1);
  na_set(job, NA_OPTION_PROOF, flags & 2);
  na_set(job, NA_OPTION_TRACE, (flags >> 2) % 4);
  na_set(job, NA_OPTION_ALL, flags & 16);
  na_set(job, NA_OPTION_LINES, flags & 32);
  na_set(job, NA_OPTION_DISTINCT, flags & 64);
  if (task == NA_TASK_COUNT || task == NA_TASK_ARRANGEMENTS) {
    int32_t set[] = {piece, flags % 3, flags % 17, 2};
    give(job, NA_INPUT_LIST, set, add == NA_ADD_SET ? sizeof set : 0);
  }
  na_set(job, NA_OPTION_SCORE, flags & 3);
  na_set(job, NA_OPTION_MAY_ATTACK, flags & 4);
  if (flags > 240) {
    NaOption option = next_byte(&bytes) % (NA_OPTION_END + 1);
    if (option != NA_OPTION_PARTS && option != NA_OPTION_LANES && option != NA_OPTION_SETTLE &&
        option != NA_OPTION_REPORT_EVERY)
      na_set(job, option, next_number(&bytes, 9));
  }
  int32_t rules = next_byte(&bytes);
  na_set(job, NA_OPTION_SURFACE, rules & 4 ? rules & 3 : NA_SURFACE_FLAT);
  na_set(job, NA_OPTION_GOAL, rules & 16 ? rules >> 5 & 3 : NA_GOAL_PACK);
  if (rules & 8) give_regions(job, &bytes, rows, cols);
  int32_t marks[MOST_MARKS][3];
  int32_t count = 0;
  for (int32_t wanted = next_byte(&bytes) % MOST_MARKS; count < wanted && bytes.at < bytes.end;
       count++) {
    marks[count][0] = next_number(&bytes, rows);
    marks[count][1] = next_number(&bytes, cols);
    int32_t kind = next_byte(&bytes);
    marks[count][2] = kind < 220 ? NA_WALL + kind % 2 : kind - 223;
  }
  if (task == NA_TASK_BEST) give_values(job, &bytes, (int64_t)rows * cols);
  give(job, task == NA_TASK_MOST ? NA_INPUT_LIST : NA_INPUT_MARKS, marks,
       (size_t)count * sizeof *marks);
  return job;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  NaJob *jobs[2];
  Digest digests[2];
  bool both_done = true;
  for (int i = 0; i < 2; i++) {
    jobs[i] = job_from((Bytes){data, data + size}, i);
    NaStatus status = run_job(jobs[i], BUDGET, STEPS, &digests[i]);
    EXPECT((status > NA_STATUS_DONE) == (na_output_bytes(jobs[i], NA_OUTPUT_ERROR) > 0));
    both_done &= status == NA_STATUS_DONE;
  }
  if (size && both_done) {
    /* One maximum has many arguments. */
    EXPECT(data[0] % TASKS == NA_TASK_EXPLAIN ||
           digests[0].of[NA_OUTPUT_NUMBERS] == digests[1].of[NA_OUTPUT_NUMBERS]);
    NaFigure answer = data[0] % TASKS == NA_TASK_BEST ? NA_FIGURE_SCORE : NA_FIGURE_ADDED;
    EXPECT(na_figure(jobs[0], answer) == na_figure(jobs[1], answer));
  }
  na_destroy(jobs[0]);
  na_destroy(jobs[1]);
  return 0;
}
