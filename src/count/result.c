#include "count/result.h"

bool require_countable(const Task *task) {
  Context *ctx = context_of(task);
  int64_t parts = option(task, NA_OPTION_PARTS);
  bool is_set = option(task, NA_OPTION_ADD) == NA_ADD_SET;
  if (option(task, NA_OPTION_PART) >= parts || parts > MAX_SIDE ||
      option(task, NA_OPTION_LANE) >= option(task, NA_OPTION_LANES) ||
      option(task, NA_OPTION_LANES) > MAX_LIST)
    return fail(ctx, NA_STATUS_INVALID, "There is no part %l of %l.",
                option(task, NA_OPTION_PART) + 1, parts);
  if (parts > 1 && option(task, NA_OPTION_DISTINCT))
    return fail(ctx, NA_STATUS_UNSUPPORTED, "A distinct count in parts is not supported.");
  if (is_set && task->problem->goal != NA_GOAL_PACK)
    return fail(ctx, NA_STATUS_UNSUPPORTED, "A cover by a mixed set is not supported.");
  return is_set || require_piece(task->problem);
}

void output_count(Task *task, int64_t add, const Tally *tally) {
  int32_t last = tally ? tally->most : -1;
  ASSERT(!tally || !tally->fewest);
  while (last >= 0 && !ways_of(tally, last)->length) last--;
  for (int32_t size = 0; size <= last; size++) {
    Natural ways = *ways_of(tally, size);
    output_list(task, NA_RECORD_WAYS);
    output_items(task, ways.at, (size_t)ways.length * sizeof *ways.at);
  }
  task->figures[NA_FIGURE_ADDED] = (double)add;
  task->figures[NA_FIGURE_FRACTION] = 1;
}
