/* The most pieces on many empty square boards at once, for judges that ask 100,000 questions. */
#include "model/task.h"
#include "place/construction.h"

enum { SMALL_SIDES = 16 };

typedef struct {
  int32_t answered;
  const Construction *known[SMALL_SIDES + 1]; /* for each small side, and last for all the rest */
  Shape shape;
} Most;

/* Whether the piece has the same kind of shape on every board that is not small. */
static bool is_scale_free(const Piece *piece) {
  for (const Move *move = piece->moves; move < piece->moves + piece->count; move++)
    if (MAX(ABS(move->dr), ABS(move->dc)) > 2 || (move->range > 1 && move->range < MAX_SIDE))
      return false;
  return true;
}

static const Construction *construction_at(Most *self, const Piece *piece, int32_t side) {
  const Construction **known = &self->known[MIN(side, SMALL_SIDES)];
  if (*known && is_scale_free(piece)) return *known;
  shape_of(&self->shape, piece, (Board){.rows = side, .cols = side});
  context_of(self)->work += 5000;
  *known = construction_for(&self->shape);
  return *known;
}

bool most_task(Task *task) {
  FRAME(Most, task);
  BEGIN;
  if (!require_piece(task->problem)) return false;
  output_list(task, NA_RECORD_TOTALS);
  for (; self->answered < task->list_length; self->answered++) {
    int32_t side = task->list[self->answered];
    if (side < 1 || side > MAX_SIDE)
      return fail(ctx, NA_STATUS_INVALID, SAY(BAD_SIDE, side, MAX_SIDE));
    const Construction *construction = construction_at(self, task->problem->piece, side);
    if (!construction) return fail(ctx, NA_STATUS_UNSUPPORTED, SAY(NO_CONSTRUCTION));
    output_total(task, construction->count((Board){.rows = side, .cols = side}));
    PAUSE(8);
  }
  END;
}
