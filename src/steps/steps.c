/* Chooses the textbook method to tell, and checks that it suits the question. */
#include "attack/conflicts.h"
#include "steps/teller.h"

static bool (*const TRACES[])(Task *) = {
    [NA_TRACE_SCAN] = trace_scan,
    [NA_TRACE_PAIRING] = trace_pairing,
    [NA_TRACE_BACKTRACKING] = trace_backtracking,
    [NA_TRACE_MATCHING] = trace_matching,
};

static bool require_suitable(const Task *task, int64_t trace) {
  Context *ctx = context_of(task);
  const Problem *problem = task->problem;
  int64_t add = option(task, NA_OPTION_ADD);
  if (trace >= LENGTH(TRACES))
    return fail(ctx, NA_STATUS_INVALID, SAY(BAD_OPTION, NA_OPTION_TRACE));
  if (add < NA_ADD_MAX) return fail(ctx, NA_STATUS_UNSUPPORTED, SAY(STEPS_NEED_NUMBER));
  if (trace == NA_TRACE_BACKTRACKING) return true;
  if (add != NA_ADD_MAX || option(task, NA_OPTION_ALL))
    return fail(ctx, NA_STATUS_UNSUPPORTED, SAY(BACKTRACKING_ONLY));
  if (trace == NA_TRACE_MATCHING) return true;
  if (problem->features & ~(GIVEN | JOINED_EDGES) || !are_all_rooks(problem))
    return fail(ctx, problem->features & REGIONS ? NA_STATUS_UNSUPPORTED : NA_STATUS_INVALID,
                SAY(ROOKS_ONLY, trace == NA_TRACE_PAIRING));
  return true;
}

bool steps_task(Task *task) {
  FRAME(Loop, task);
  int64_t trace = option(task, NA_OPTION_TRACE);
  BEGIN;
  AWAIT(require_piece(task->problem) && require_no_conflicts(task->problem));
  AWAIT(require_suitable(task, trace) && TRACES[trace](task));
  END;
}
