#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void expect(bool holds, const char *text, const char *file, int line) {
  if (holds) return;
  (void)fprintf(stderr, "%s:%d: expected %s\n", file, line, text);
  abort();
}

void give(NaJob *job, NaInput input, const void *data, size_t bytes) {
  void *room = na_input(job, input, (uint32_t)bytes);
  if (room && bytes) memcpy(room, data, bytes);
}

NaStatus run_job(NaJob *job, uint32_t budget, int64_t most_steps, Digest *digest) {
  NaStatus status = NA_STATUS_WORKING;
  *digest = (Digest){0};
  while (is_running(status) && most_steps--) {
    status = na_step(job, budget);
    for (int output = 0; status != NA_STATUS_WORKING && output < NA_OUTPUT_END; output++) {
      const uint8_t *bytes = na_output(job, output);
      for (uint32_t i = 0, length = na_output_bytes(job, output); i < length; i++)
        digest->of[output] = digest->of[output] * 31 + bytes[i] + 1;
    }
  }
  return status;
}
