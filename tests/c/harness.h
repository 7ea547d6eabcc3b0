#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "nonattack.h"

/* Unlike assert, this is never compiled out. */
#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
void expect(bool holds, const char *text, const char *file, int line);

/* Copies the bytes into one of the job's inputs, unless the job has failed. */
void give(NaJob *job, NaInput input, const void *data, size_t bytes);

static inline bool is_running(NaStatus status) {
  return status == NA_STATUS_WORKING || status == NA_STATUS_BATCH;
}

/* A hash of all that a job outputs, which does not depend on how a stream is cut into batches. */
typedef struct {
  uint32_t of[NA_OUTPUT_END];
} Digest;

/* Steps until the job ends, or `most_steps` times. */
NaStatus run_job(NaJob *job, uint32_t budget, int64_t most_steps, Digest *digest);
