/* What every part of one job shares: its work meter, its memory meter and its first error. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/message.h"
#include "nonattack.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define ABS(a) ((a) < 0 ? -(a) : (a))
#define SWAP(Type, a, b)                                                                           \
  do {                                                                                             \
    Type swapped = (a);                                                                            \
    (a) = (b);                                                                                     \
    (b) = swapped;                                                                                 \
  } while (0)
#define LENGTH(array) ((int32_t)(sizeof(array) / sizeof *(array)))

/* An invariant, checked in the native test build. The condition must have no effect, on the meter
 * either. */
#ifdef NONATTACK_ASSERTIONS
#undef NDEBUG
#include <assert.h>
#define ASSERT(condition) assert(condition)
#else
#define ASSERT(condition) ((void)(0 && (condition)))
#endif

typedef struct {
  int64_t work;     /* units spent so far; the same at the same point, however the job is sliced */
  int64_t pause_at; /* resumable functions return once work reaches this */
  size_t bytes;
  int64_t allocations_to_failure; /* 0 for never */
  uint32_t without;               /* NaShortcut bits */
  bool favours_finding;           /* better arrangements over proofs */
  NaStatus error;                 /* NA_STATUS_WORKING until something fails, and then for good */
  Wording fault;
} Context;

/* Records the job's first error. Returns false, for `return fail(...)`. */
bool fail(Context *ctx, NaStatus error, Message message);

static inline bool failed(const Context *ctx) { return ctx->error != NA_STATUS_WORKING; }

static inline bool uses(const Context *ctx, NaShortcut shortcut) {
  return !(ctx->without & shortcut);
}
