/* Resumable functions: long work written as plain loops that can stop and carry on.
 *
 * A resumable function returns true when it has finished, and false when the budget is spent or the
 * job has failed. Called again, it goes on from where it paused. Its variables are in `self`, which
 * is a block that it is given, or else a FRAME.
 *
 * The macros jump into a switch, so: local variables set after BEGIN do not survive a PAUSE or an
 * AWAIT (keep them in `self`); neither may stand inside another switch, or two on one line. Hot
 * loops belong in ordinary functions. */
#pragma once

#include "base/memory.h"

/* Declares `self`: a zeroed Type that hangs on the block `host` until the function finishes. So a
 * function can be under way once for each host. */
#define FRAME(Type, host)                                                                          \
  static char frame_key;                                                                           \
  Type *self = frame_on(host, &frame_key, sizeof(Type));                                           \
  if (!self) return false

/* The frame of a function that keeps only a place in a loop. */
typedef struct {
  int32_t i;
} Loop;

/* The static analyser would enter at any pause with any state, so it is shown only the first entry.
 */
#ifdef __clang_analyzer__
#define RESUME_POINT(self) 0
#else
#define RESUME_POINT(self) header_of(self)->resume
#endif

#define BEGIN                                                                                      \
  Context *ctx = context_of(self);                                                                 \
  switch (RESUME_POINT(self)) {                                                                    \
  case 0:

#define FINISH return finish_call(self)

#define END                                                                                        \
  }                                                                                                \
  FINISH

/* Charges for work just done, and pauses if the budget is spent. */
#define PAUSE(units)                                                                               \
  do {                                                                                             \
    int64_t spent = (units);                                                                       \
    ctx->work += spent;                                                                            \
    if (ctx->work >= ctx->pause_at) {                                                              \
      header_of(self)->resume = __LINE__;                                                          \
      return false;                                                                                \
    case __LINE__:;                                                                                \
    }                                                                                              \
  } while (0)

/* Runs another resumable function to its end. It is not called if the job has failed. */
#define AWAIT(call)                                                                                \
  do {                                                                                             \
    header_of(self)->resume = __LINE__;                                                            \
  case __LINE__:                                                                                   \
    if (failed(ctx) || !(call)) return false;                                                      \
  } while (0)

#define RETURN_IF_FAILED                                                                           \
  if (failed(ctx)) return false

/* Runs a resumable function until it finishes or the work meter reaches `turn_end`, and sets
 * `finished` to say which. Turns end at the same point however the job is sliced, so methods can
 * share the time and still give one answer. */
#define AWAIT_TURN(turn_end, finished, call)                                                       \
  do {                                                                                             \
    header_of(self)->resume = __LINE__;                                                            \
  case __LINE__:;                                                                                  \
    int64_t outer_pause = ctx->pause_at;                                                           \
    ctx->pause_at = MIN(outer_pause, turn_end);                                                    \
    (finished) = !failed(ctx) && (call);                                                           \
    RETURN_IF_FAILED;                                                                              \
    ctx->pause_at = outer_pause;                                                                   \
    if (!(finished) && ctx->work < (turn_end)) return false;                                       \
  } while (0)

/* Long flat loops work in chunks of this many items between pauses. */
enum { CHUNK = 4096 };
