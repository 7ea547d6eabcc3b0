/* Every task and method under every fault: each allocation failing, the job destroyed after each
 * step, and the steps sliced as finely as they can be. The sanitizers report any leak. */
#include <stdio.h>
#include <string.h>

#include "base/context.h"
#include "base/numbers.h"
#include "harness.h"

enum { ENDLESS = -1, MOST_MARKS = 400, MOST_DESTROYED = 150, MOST_FAILED = 600 };

typedef struct {
  NaTask task;
  const char *piece;
  int32_t rows, cols;
  int32_t holes, walls, given; /* how many to scatter */
  const char *method;          /* that the case is meant to reach, if it reports one */
  NaOption option;
  double value;
  uint32_t without;
} Case;

static const Case CASES[] = {
    {NA_TASK_PLACE, "rook", 2000, 2000, 0, 0, 1, "pairing", NA_OPTION_LIMIT, 5, 0},
    {NA_TASK_PLACE, "rook", 6, 9, 0, 0, 2, "pairing", NA_OPTION_PROOF, 1, 0},
    {NA_TASK_PLACE, "king", 7, 7, 0, 0, 0, "construction", NA_OPTION_PROOF, 1, 0},
    {NA_TASK_PLACE, "queen", 14, 14, 0, 0, 0, "construction", NA_OPTION_LEXICOGRAPHIC, 1, 0},
    {NA_TASK_PLACE, "rook", 12, 12, 30, 30, 0, "matching", NA_OPTION_LEXICOGRAPHIC, 1, 0},
    {NA_TASK_PLACE, "knight", 12, 12, 60, 0, 0, "matching", NA_OPTION_PROOF, 1, 0},
    {NA_TASK_PLACE, "amazon", 1001, 1001, 60, 0, 1, "min-conflicts", NA_OPTION_PROOF, 1, 0},
    {NA_TASK_PLACE, "amazon", 9, 9, 1, 0, 0, "line-filling", NA_OPTION_PROOF, 1, 0},
    {NA_TASK_PLACE, "queen", 12, 12, 0, 20, 0, "search", NA_OPTION_PROOF, 1, 0},
    {NA_TASK_PLACE, "king", 9, 9, 24, 0, 0, "search", NA_OPTION_PROOF, 1,
     NA_SHORTCUT_SMALL_CASES | NA_SHORTCUT_REDUCTIONS | NA_SHORTCUT_LOCAL_SEARCH},
    {NA_TASK_PLACE, "pook", 12, 12, 0, 22, 0, "search", NA_OPTION_FAVOUR_FINDING, 1,
     NA_SHORTCUT_SMALL_CASES | NA_SHORTCUT_REDUCTIONS | NA_SHORTCUT_LOCAL_SEARCH},
    {NA_TASK_PLACE, "king", 6, 30, 20, 0, 0, "search", NA_OPTION_OFFSET, 0,
     NA_SHORTCUT_FRACTIONAL | NA_SHORTCUT_REDUCTIONS},
    {NA_TASK_ATTACKS, "QDD", 20, 20, 100, 20, 1, NULL, NA_OPTION_OFFSET, 2, 0},
    {NA_TASK_MAP, "RD", 6, 6, 3, 3, 1, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_CHECK, "amazon", 40, 40, 10, 10, 60, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_CHECK, "bishop", 40, 40, 10, 10, 60, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_FREE, "pook", 6, 6, 3, 3, 1, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_COUNT, "rook", 30, 40, 0, 0, 1, "formula", NA_OPTION_ADD, NA_ADD_ANY, 0},
    {NA_TASK_COUNT, "pook", 40, 40, 0, 0, 0, "recurrence", NA_OPTION_ADD, NA_ADD_MAX, 0},
    {NA_TASK_COUNT, "DDHH", 900, 900, 0, 0, 0, "pairs", NA_OPTION_ADD, 2, 0},
    {NA_TASK_COUNT, "bishop", 9, 9, 0, 0, 0, "ferrers", NA_OPTION_ADD, 7, 0},
    {NA_TASK_COUNT, "rook", 7, 7, 12, 0, 0, "subsets", NA_OPTION_ADD, NA_ADD_MAX,
     NA_SHORTCUT_HOLES},
    {NA_TASK_COUNT, "king", 3, 70, 9, 0, 0, "frontier", NA_OPTION_ADD, NA_ADD_ANY, 0},
    {NA_TASK_COUNT, "queen", 9, 9, 0, 0, 0, "queens", NA_OPTION_ADD, 9, 0},
    {NA_TASK_COUNT, "queen", 6, 6, 0, 2, 0, "search", NA_OPTION_ADD, 5, 0},
    {NA_TASK_COUNT, "queen", 7, 7, 2, 0, 0, "triples", NA_OPTION_ADD, 3, 0},
    {NA_TASK_COUNT, "king", 9, 9, 4, 0, 0, "ratios", NA_OPTION_ADD, 5, 0},
    {NA_TASK_COUNT, "rook", 9, 9, 8, 0, 0, "holes", NA_OPTION_ADD, NA_ADD_EACH, 0},
    {NA_TASK_COUNT, "bishop", 9, 9, 9, 0, 0, "holes", NA_OPTION_ADD, 6, 0},
    {NA_TASK_COUNT, "knight", 6, 6, 3, 0, 0, "groups", NA_OPTION_ADD, NA_ADD_MAX, 0},
    {NA_TASK_COUNT, "chancellor", 7, 7, 1, 0, 0, "rows", NA_OPTION_ADD, 7, 0},
    {NA_TASK_COUNT, "king", 4, 4, 0, 0, 0, NULL, NA_OPTION_DISTINCT, 1, 0},
    {NA_TASK_COUNT, "bishop", 5, 5, 0, 0, 0, NULL, NA_OPTION_DISTINCT, 1, 0},
    {NA_TASK_COUNT, "queen", 3, 5, 0, 0, 0, NULL, NA_OPTION_DISTINCT, 1, 0},
    {NA_TASK_COUNT, "queen", 5, 5, 0, 0, 0, NULL, NA_OPTION_DISTINCT, 1, NA_SHORTCUT_SMALL_CASES},
    {NA_TASK_COUNT, "king", 4, 4, 1, 1, 0, "mixed", NA_OPTION_ADD, NA_ADD_SET, 0},
    {NA_TASK_ARRANGEMENTS, "king", 3, 4, 0, 0, 0, NULL, NA_OPTION_ADD, NA_ADD_SET, 0},
    {NA_TASK_ARRANGEMENTS, "queen", 5, 5, 0, 0, 0, NULL, NA_OPTION_DISTINCT, 1, 0},
    {NA_TASK_ARRANGEMENTS, "knight", 7, 7, 2, 0, 0, NULL, NA_OPTION_ADD, NA_ADD_MAX, 0},
    {NA_TASK_ARRANGEMENTS, "rook", 5, 5, 0, 0, 0, NULL, NA_OPTION_OFFSET, 110,
     NA_SHORTCUT_SMALL_CASES},
    {NA_TASK_ARRANGEMENTS, "king", 6, 6, 0, 0, 0, NULL, NA_OPTION_OFFSET, 3590, 0},
    {NA_TASK_STEPS, "rook", 5, 5, 0, 0, 1, NULL, NA_OPTION_TRACE, NA_TRACE_SCAN, 0},
    {NA_TASK_STEPS, "rook", 5, 5, 0, 0, 1, NULL, NA_OPTION_TRACE, NA_TRACE_PAIRING, 0},
    {NA_TASK_STEPS, "queen", 6, 6, 0, 0, 0, NULL, NA_OPTION_TRACE, NA_TRACE_BACKTRACKING, 0},
    {NA_TASK_STEPS, "rook", 6, 6, 14, 0, 0, NULL, NA_OPTION_TRACE, NA_TRACE_MATCHING, 0},
    {NA_TASK_STEPS, "bishop", 6, 6, 3, 3, 0, NULL, NA_OPTION_TRACE, NA_TRACE_MATCHING, 0},
    {NA_TASK_STEPS, "knight", 5, 5, 3, 0, 0, NULL, NA_OPTION_TRACE, NA_TRACE_MATCHING, 0},
    {NA_TASK_BEST, "king", 7, 7, 9, 0, 0, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_MOST, "pook", 1, 1, 0, 0, 0, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_COVERAGE, "queen", 6, 6, 3, 3, 4, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_EXPLAIN, "pook", 3, 3, 0, 0, 0, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_EXPLAIN, "queen", 5, 5, 0, 0, 2, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_EXPLAIN, "rook", 4, 4, 2, 3, 0, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_EXPLAIN, "knight", 4, 4, 0, 0, 0, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_EXPLAIN, "king", 5, 6, 8, 0, 0, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_HINT, "queen", 4, 4, 0, 0, 0, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_HINT, "king", 4, 4, 0, 0, 0, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_GENERATE, "crown", 5, 5, 0, 0, 0, NULL, NA_OPTION_CLUES, NA_CLUES_REGIONS, 0},
    {NA_TASK_GENERATE, "king", 4, 4, 0, 0, 0, NULL, NA_OPTION_CLUES, NA_CLUES_HOLES, 0},
    {NA_TASK_GENERATE, "queen", 6, 6, 0, 0, 0, NULL, NA_OPTION_CLUES, NA_CLUES_GIVEN, 0},
};

/* These are run with regions, on each surface. */
static const Case RULED_CASES[] = {
    {NA_TASK_PLACE, "crown", 7, 7, 3, 0, 1, NULL, NA_OPTION_LEXICOGRAPHIC, 1, 0},
    {NA_TASK_PLACE, "king", 7, 7, 0, 4, 0, NULL, NA_OPTION_PROOF, 1, 0},
    {NA_TASK_ATTACKS, "QDD", 8, 9, 9, 4, 1, NULL, NA_OPTION_OFFSET, 2, 0},
    {NA_TASK_MAP, "RD", 6, 6, 3, 3, 1, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_CHECK, "amazon", 12, 12, 5, 5, 20, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_COUNT, "crown", 7, 7, 0, 0, 0, "line-filling", NA_OPTION_ADD, NA_ADD_MAX,
     NA_SHORTCUT_TIGHT_GROUPS},
    {NA_TASK_COUNT, "crown", 7, 7, 0, 0, 0, "line-filling", NA_OPTION_LANES, 2,
     NA_SHORTCUT_TIGHT_GROUPS},
    {NA_TASK_STEPS, "rook", 4, 4, 0, 1, 0, NULL, NA_OPTION_TRACE, NA_TRACE_BACKTRACKING, 0},
};

/* And these on a torus alone. */
static const Case TORUS_CASES[] = {
    {NA_TASK_PLACE, "king", 7, 9, 0, 0, 0, "construction", NA_OPTION_PROOF, 0, 0},
    {NA_TASK_PLACE, "queen", 8, 8, 0, 0, 0, NULL, NA_OPTION_PROOF, 1, 0},
};

/* And these with each of the covers. */
static const Case COVER_CASES[] = {
    {NA_TASK_PLACE, "king", 7, 7, 0, 0, 0, NULL, NA_OPTION_PROOF, 1, 0},
    {NA_TASK_PLACE, "queen", 5, 5, 2, 2, 1, "search", NA_OPTION_LEXICOGRAPHIC, 1, 0},
    {NA_TASK_PLACE, "wazir", 4, 6, 1, 0, 0, "search", NA_OPTION_PROOF, 1, NA_SHORTCUT_FRACTIONAL},
    {NA_TASK_PLACE, "wazir", 6, 6, 0, 0, 0, "search", NA_OPTION_PROOF, 0,
     NA_SHORTCUT_FRONTIER | NA_SHORTCUT_SMALL_CASES},
    {NA_TASK_HINT, "king", 4, 4, 0, 0, 0, NULL, NA_OPTION_ADD, 4, 0},
    {NA_TASK_HINT, "knight", 4, 4, 0, 0, 0, NULL, NA_OPTION_ADD, 6, 0},
    {NA_TASK_HINT, "king", 5, 5, 0, 0, 0, NULL, NA_OPTION_ADD, 2, 0},
    {NA_TASK_FREE, "rook", 5, 5, 2, 2, 1, NULL, NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_COUNT, "bishop", 4, 4, 0, 0, 0, NULL, NA_OPTION_ADD, 6, NA_SHORTCUT_FRONTIER},
    {NA_TASK_COUNT, "king", 4, 6, 0, 0, 0, "frontier", NA_OPTION_ADD, NA_ADD_ANY, 0},
    {NA_TASK_COUNT, "rook", 3, 3, 0, 0, 0, NULL, NA_OPTION_DISTINCT, 1, 0},
    {NA_TASK_PLACE, "pook", 6, 6, 2, 0, 1, "search", NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_ARRANGEMENTS, "rook", 3, 3, 0, 0, 0, NULL, NA_OPTION_OFFSET, 5,
     NA_SHORTCUT_SMALL_CASES},
    {NA_TASK_ARRANGEMENTS, "queen", 2, 4, 0, 0, 0, NULL, NA_OPTION_ADD, NA_ADD_MAX, 0},
};

/* And these with values, for each score. */
static const Case SCORE_CASES[] = {
    {NA_TASK_BEST, "rook", 6, 6, 3, 3, 1, NULL, NA_OPTION_ADD, 3, 0},
    {NA_TASK_BEST, "queen", 6, 6, 0, 0, 0, "search", NA_OPTION_ADD, 6, 0},
    {NA_TASK_BEST, "king", 5, 5, 2, 0, 0, NULL, NA_OPTION_ADD, 5, NA_SHORTCUT_FRACTIONAL},
};

/* And these for the occupied squares alone. */
static const Case OCCUPIED_CASES[] = {
    {NA_TASK_BEST, "bishop", 7, 7, 3, 3, 1, "assignment", NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_BEST, "knight", 7, 7, 3, 0, 0, "cut", NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_BEST, "king", 5, 20, 3, 0, 0, "search", NA_OPTION_OFFSET, 0,
     NA_SHORTCUT_FRACTIONAL | NA_SHORTCUT_REDUCTIONS},
    {NA_TASK_BEST, "queen", 8, 8, 0, 6, 0, "search", NA_OPTION_OFFSET, 0, 0},
    {NA_TASK_BEST, "queen", 5, 5, 2, 2, 2, "greedy", NA_OPTION_MAY_ATTACK, 1, 0},
};

/* What the cases are being run with. */
static struct {
  NaSurface surface;
  NaGoal goal;
  NaScore score;
  bool has_regions, has_values;
} rules;

static void give_values(NaJob *job, const Case *one) {
  int32_t values[MOST_MARKS];
  Random random = 3;
  for (int32_t cell = 0; cell < one->rows * one->cols; cell++)
    values[cell] = random_below(&random, 50) - 5;
  give(job, NA_INPUT_LIST, values, (size_t)one->rows * (size_t)one->cols * sizeof *values);
}

/* As many regions as columns, each a diagonal that comes round. */
static void give_regions(NaJob *job, const Case *one) {
  int32_t triples[MOST_MARKS][3];
  for (int32_t cell = 0; cell < one->rows * one->cols; cell++) {
    triples[cell][0] = cell / one->cols + 1;
    triples[cell][1] = cell % one->cols + 1;
    triples[cell][2] = (cell + triples[cell][0]) % one->cols;
  }
  give(job, NA_INPUT_REGIONS, triples, (size_t)one->rows * (size_t)one->cols * sizeof *triples);
}

/* The given pieces come first, from the top left corner, each a knight's move from the last. */
static int32_t scatter(const Case *one, int32_t (*marks)[3]) {
  Random random = 7;
  int32_t count = 0;
  while (count < one->given + one->holes + one->walls) {
    bool is_listed = count < MIN(one->given, 2);
    int32_t row = is_listed ? 1 + count : 1 + random_below(&random, one->rows);
    int32_t col = is_listed ? 1 + 2 * count : 1 + random_below(&random, one->cols);
    bool is_new = true;
    for (int32_t i = 0; i < count; i++) is_new &= marks[i][0] != row || marks[i][1] != col;
    if (!is_new) continue;
    marks[count][0] = row;
    marks[count][1] = col;
    marks[count][2] = count < one->given ? 0 : count < one->given + one->holes ? NA_HOLE : NA_WALL;
    count++;
  }
  return count;
}

static NaJob *job_for(const Case *one, int64_t failing_allocation) {
  static const int32_t SIDES[] = {1, 2, 3, 4};
  static const int32_t SET[] = {0, 2, 0, 1};
  static const int32_t SOLUTION[] = {1, 2, 2, 4, 3, 1, 4, 3};
  static const int32_t CROSSED_WAY[] = {2, 2, 0, 0, 2, 2, 2, 3, 3, 2, 3, 3};
  int32_t marks[MOST_MARKS][3];
  NaJob *job = na_create(one->task);
  na_set(job, NA_OPTION_FAIL_ALLOCATION, (double)failing_allocation);
  give(job, NA_INPUT_PIECES, one->piece, strlen(one->piece) + 1);
  give(job, NA_INPUT_MARKS, marks, (size_t)scatter(one, marks) * sizeof *marks);
  if (one->task == NA_TASK_MOST) give(job, NA_INPUT_LIST, SIDES, sizeof SIDES);
  if (one->task == NA_TASK_HINT && rules.goal == NA_GOAL_PACK)
    give(job, NA_INPUT_LIST, SOLUTION, sizeof SOLUTION);
  if (one->task == NA_TASK_HINT && rules.goal != NA_GOAL_PACK)
    give(job, NA_INPUT_LIST, CROSSED_WAY, sizeof CROSSED_WAY);
  if (one->option == NA_OPTION_ADD && one->value == NA_ADD_SET)
    give(job, NA_INPUT_LIST, SET, sizeof SET);
  if (rules.has_regions) give_regions(job, one);
  if (rules.has_values) give_values(job, one);
  na_set(job, NA_OPTION_SCORE, rules.score);
  na_set(job, NA_OPTION_SURFACE, rules.surface);
  na_set(job, NA_OPTION_GOAL, rules.goal);
  na_set(job, NA_OPTION_ROWS, one->rows);
  na_set(job, NA_OPTION_COLS, one->cols);
  na_set(job, NA_OPTION_PIECE, 0);
  na_set(job, NA_OPTION_AT_ROW, 1);
  na_set(job, NA_OPTION_AT_COL, 1);
  na_set(job, NA_OPTION_WITHOUT, one->without);
  na_set(job, one->option, one->value);
  return job;
}

static NaStatus run_once(const Case *one, uint32_t budget, int64_t steps,
                         int64_t failing_allocation, Digest *digest) {
  NaJob *job = job_for(one, failing_allocation);
  NaStatus status = run_job(job, budget, steps, digest);
  if (status == NA_STATUS_DONE && one->method) {
    EXPECT(na_output_bytes(job, NA_OUTPUT_METHOD) == strlen(one->method));
    EXPECT(memcmp(na_output(job, NA_OUTPUT_METHOD), one->method, strlen(one->method)) == 0);
  }
  if (!is_running(status)) EXPECT(na_step(job, budget) == status);
  EXPECT((na_output_bytes(job, NA_OUTPUT_ERROR) > 0) == (status > NA_STATUS_DONE));
  na_destroy(job);
  return status;
}

static void survives_every_fault(const Case *one) {
  Digest right;
  Digest other;
  EXPECT(run_once(one, UINT32_MAX, ENDLESS, 0, &right) == NA_STATUS_DONE);
  for (uint32_t budget = 0; budget < 100000; budget = budget * 30 + 7) {
    EXPECT(run_once(one, budget, ENDLESS, 0, &other) == NA_STATUS_DONE);
    EXPECT(memcmp(&right, &other, sizeof right) == 0);
  }
  /* Each step and each allocation at first, and then ever more widely. */
  for (int64_t steps = 0; is_running(run_once(one, 500, steps, 0, &other));)
    steps += steps < MOST_DESTROYED ? 1 : steps / 3;
  NaStatus status = NA_STATUS_LIMIT;
  for (int64_t allocation = 1; status == NA_STATUS_LIMIT;
       allocation += allocation < MOST_FAILED ? 1 : allocation / 40)
    status = run_once(one, 20000, ENDLESS, allocation, &other);
  EXPECT(status == NA_STATUS_DONE && memcmp(&right, &other, sizeof right) == 0);
}

static void misuse_is_an_error(void) {
  NaJob *job = na_create(99);
  EXPECT(na_step(job, 1) == NA_STATUS_INVALID);
  na_destroy(job);
  job = na_create(NA_TASK_PLACE);
  EXPECT(na_step(job, 1) == NA_STATUS_INVALID && !na_input(job, NA_INPUT_LIST, 4));
  na_destroy(job);
  EXPECT(na_step(NULL, 1) == NA_STATUS_LIMIT && na_output_bytes(NULL, NA_OUTPUT_ERROR) > 0);
  na_destroy(NULL);
}

static void run_cases(const Case *cases, int32_t count) {
  for (int32_t i = 0; i < count; i++) {
    (void)fprintf(stderr, "case %d: %s, surface %d\n", i, cases[i].piece, rules.surface);
    survives_every_fault(&cases[i]);
  }
}

int main(void) {
  run_cases(CASES, LENGTH(CASES));
  rules.has_values = true;
  run_cases(OCCUPIED_CASES, LENGTH(OCCUPIED_CASES));
  for (; rules.score <= NA_SCORE_UNATTACKED; rules.score++)
    run_cases(SCORE_CASES, LENGTH(SCORE_CASES));
  rules.has_values = false;
  rules.score = NA_SCORE_OCCUPIED;
  for (rules.goal = NA_GOAL_COVER_TOTAL; rules.goal != NA_GOAL_PACK; rules.goal--)
    run_cases(COVER_CASES, LENGTH(COVER_CASES));
  rules.surface = NA_SURFACE_TORUS;
  run_cases(TORUS_CASES, LENGTH(TORUS_CASES));
  rules.has_regions = true;
  for (rules.surface = NA_SURFACE_FLAT; rules.surface <= NA_SURFACE_TORUS; rules.surface++)
    run_cases(RULED_CASES, LENGTH(RULED_CASES));
  misuse_is_an_error();
  return 0;
}
