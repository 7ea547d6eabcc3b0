/* Runs jobs from standard input, and prints each one's status, nodes and digest on a line.
 * A job is int32s: task, budget, every option, then each input as a byte count and its bytes. */
#include <stdio.h>

#include "harness.h"

static bool read_int(int32_t *value) { return fread(value, sizeof *value, 1, stdin) == 1; }

int main(void) {
  int32_t task = 0;
  int32_t budget = 0;
  int32_t value = 0;
  while (read_int(&task) && read_int(&budget)) {
    NaJob *job = na_create(task);
    for (int option = 0; option < NA_OPTION_END && read_int(&value); option++)
      na_set(job, option, value);
    for (int input = 0; input < NA_INPUT_END && read_int(&value); input++)
      EXPECT(fread(na_input(job, input, (uint32_t)value), 1, (size_t)value, stdin) ==
             (size_t)value);
    Digest digest;
    NaStatus status = run_job(job, (uint32_t)budget, -1, &digest);
    printf("%d %.0f", status, na_figure(job, NA_FIGURE_NODES));
    for (int output = 0; output < NA_OUTPUT_END; output++) printf(" %u", digest.of[output]);
    printf("\n");
    na_destroy(job);
  }
  return 0;
}
