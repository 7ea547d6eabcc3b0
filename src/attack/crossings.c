/* Counts the squares where two families of unit steps cross, in n log n: a line sweeps along the
 * second family's lines, with the first family's open segments in a Fenwick tree. */
#include "attack/cast.h"

typedef struct {
  int64_t count;
  Entries lines, events;
  int32_t *tree;
  int32_t event;
} Crossings;

/* In this order where they tie, which the stable sort keeps. */
enum { OPENS, CROSSES, CLOSES, EVENT_KINDS };

/* A number that is constant along `step` and tells its lines apart. Two diagonals meet only on
 * squares of one colour, so for them the two colours get ranges far apart. */
static uint64_t line_of(Square square, Move step, Move other) {
  bool diagonals = step.dr && step.dc && other.dr && other.dc;
  int64_t colour = diagonals ? (row_of(square) + col_of(square)) & 1 : 0;
  return (uint64_t)((int64_t)row_of(square) * step.dc - (int64_t)col_of(square) * step.dr +
                    ((2 * colour + 1) << 32));
}

/* The lowest or highest of the lines of `step` that the run meets. */
static uint64_t line_met(Run run, Move step, bool highest) {
  uint64_t a = line_of(run.start, step, run.move);
  uint64_t b = line_of(stepped(run.start, run.move, run.move.range - 1), step, run.move);
  return highest ? MAX(a, b) : MIN(a, b);
}

static void add_event(Crossings *self, const Segments *first, const Segments *second,
                      int32_t event) {
  int32_t opening = first->segments.length;
  int32_t crossing = second->segments.length;
  int kind = (event >= opening) + (event >= opening + crossing);
  int32_t index = event - (kind != OPENS ? opening : 0) - (kind == CLOSES ? crossing : 0);
  Run run = (kind == CROSSES ? second : first)->segments.at[index].run;
  uint64_t when = kind == CROSSES ? line_of(run.start, second->step, first->step)
                                  : line_met(run, second->step, kind == CLOSES);
  push_entry(self, &self->events, when, index * EVENT_KINDS + kind);
  if (kind == OPENS)
    push_entry(self, &self->lines, line_of(run.start, first->step, second->step), 0);
}

static int32_t open_below(const Crossings *self, uint64_t line) {
  int32_t count = 0;
  for (int32_t i = lower_bound(&self->lines, line); i; i &= i - 1) count += self->tree[i];
  return count;
}

static void pass_event(Crossings *self, const Segments *first, const Segments *second,
                       int32_t event) {
  int kind = event % EVENT_KINDS;
  Run run = (kind == CROSSES ? second : first)->segments.at[event / EVENT_KINDS].run;
  if (kind == CROSSES) {
    self->count += open_below(self, line_met(run, first->step, true) + 1) -
                   open_below(self, line_met(run, first->step, false));
    return;
  }
  int32_t i = lower_bound(&self->lines, line_of(run.start, first->step, second->step)) + 1;
  for (; i <= self->lines.length; i += i & -i) self->tree[i] += kind == OPENS ? 1 : -1;
}

bool subtract_crossings(const void *owner, const Segments *first, const Segments *second,
                        int64_t *count) {
  FRAME(Crossings, owner);
  int32_t events = 2 * first->segments.length + second->segments.length;
  BEGIN;
  self->tree = NEW(self, int32_t, first->segments.length + 1);
  for (self->event = 0; self->event < events; self->event++) {
    add_event(self, first, second, self->event);
    PAUSE(20);
  }
  AWAIT(sort_entries(self, &self->lines));
  AWAIT(sort_entries(self, &self->events));
  for (self->event = 0; self->event < events; self->event++) {
    pass_event(self, first, second, self->events.at[self->event].value);
    PAUSE(150);
  }
  *count -= self->count;
  END;
}
