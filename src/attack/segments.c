/* The runs in one direction, as sorted segments that do not overlap. */
#include "attack/cast.h"

#include "base/numbers.h"

enum { MOST_PARTS = 2000 };

typedef struct {
  int32_t run, offset, part;
  Runs parts;
  Entries order;
} Gathering;

static bool widen_step(Segments *family, Move move, Move direction) {
  if (same_step(move, family->step) || !are_parallel(move, direction)) return true;
  int64_t stride = lcm(stride_of(family->step), stride_of(move));
  if (stride * MAX(direction.dr, ABS(direction.dc)) > MAX_SIDE)
    return fail(context_of(family), NA_STATUS_LIMIT, SAY(PAST_STRIDE, MAX_SIDE));
  family->step = (Move){direction.dr * (int32_t)stride, direction.dc * (int32_t)stride, MAX_SIDE};
  return true;
}

/* How many parts a run splits into. */
static int32_t parts_of(const Segments *family, Run run) {
  if (same_step(run.move, family->step)) return 1;
  if (!are_parallel(run.move, family->step)) return 0;
  return MIN(run.move.range, stride_of(family->step) / stride_of(run.move));
}

static void add_part(Gathering *self, Segments *family, Run run, int32_t offset) {
  int32_t every = stride_of(family->step) / stride_of(run.move);
  Run part = {stepped(run.start, run.move, offset), family->step};
  part.move.range = (run.move.range - offset - 1) / every + 1;
  push_entry(self, &self->order, line_key(family->board, family->step, part.start),
             self->parts.length);
  PUSH(self, self->parts, part);
}

static void merge_part(Gathering *self, Segments *family, Entry entry) {
  Run run = self->parts.at[entry.value];
  Segment *last =
      family->segments.length ? &family->segments.at[family->segments.length - 1] : NULL;
  ASSERT(last || !family->segments.length);
  if (last && entry.key <= last->key + (uint64_t)last->run.move.range) {
    int32_t longer =
        MAX(0, (int32_t)(entry.key - last->key) + run.move.range - last->run.move.range);
    last->run.move.range += longer;
    family->squares += longer;
  } else {
    PUSH(family, family->segments, ((Segment){entry.key, run}));
    family->squares += run.move.range;
  }
}

bool gather_segments(Segments *family, Board board, const Runs *runs, Move direction) {
  FRAME(Gathering, family);
  BEGIN;
  family->board = board;
  family->step = direction;
  for (self->run = 0; self->run < runs->length; self->run++) {
    if (!widen_step(family, runs->at[self->run].move, direction)) return false;
    PAUSE(5);
  }
  for (self->run = 0; self->run < runs->length; self->run++) {
    if (parts_of(family, runs->at[self->run]) > MOST_PARTS)
      return fail(ctx, NA_STATUS_LIMIT, SAY(PAST_STRIDE_RATIO, MOST_PARTS));
    for (self->offset = 0; self->offset < parts_of(family, runs->at[self->run]); self->offset++) {
      add_part(self, family, runs->at[self->run], self->offset);
      PAUSE(40);
    }
    PAUSE(5);
  }
  AWAIT(sort_entries(self, &self->order));
  for (self->part = 0; self->part < self->order.length; self->part++) {
    merge_part(self, family, self->order.at[self->part]);
    PAUSE(15);
  }
  END;
}

bool segments_cover(const Segments *family, Square square) {
  uint64_t key = line_key(family->board, family->step, square);
  const Segment *segments = family->segments.at;
  int32_t low = 0;
  for (int32_t high = family->segments.length; low < high;) {
    int32_t middle = low + (high - low) / 2;
    if (segments[middle].key <= key) low = middle + 1;
    else high = middle;
  }
  return low && key - segments[low - 1].key < (uint64_t)segments[low - 1].run.move.range;
}
