/* The most pieces on many empty square boards at once, for judges that ask 100,000 questions. */
#include "place/construction.h"
#include "place/tasks.h"

typedef struct {
  int resume;
  int32_t index;
  Shape shape;
} Most;

static bool most_step(Most *self, Task *task) {
  BEGIN;
  if (!require_piece(task->problem)) return false;
  for (; self->index < task->list_length; self->index++) {
    int32_t side = task->list[self->index];
    if (side < 1 || side > MAX_SIDE)
      return fail(ctx, NA_STATUS_INVALID, "The size %d is not from 1 to %d.", side, MAX_SIDE);
    shape_of(&self->shape, task->problem->piece, (Board){side, side});
    int64_t count = constructed_count(&self->shape);
    if (count < 0)
      return fail(ctx, NA_STATUS_UNSUPPORTED, "No construction is known for this piece.");
    output_wide(task, (uint64_t)count);
    PAUSE(1000);
  }
  END;
}

DEFINE_TASK(MOST_TASK, Most, most_step);
