/* Casts the rays of all the given pieces at once, from the lists alone. For each step that some
 * piece rides, the pieces and walls are sorted along that step's lines, and a ray ends at its
 * piece's neighbour there. Leaps are matched by one merge pass. */
#include "attack/cast.h"
#include "attack/conflicts.h"

enum { LONGEST_LISTED_RUN = 8 };

/* With the current step. */
typedef struct {
  int32_t onward, backward;
} Ranges;

typedef struct {
  Conflicts *conflicts;
  Cast *cast;
  Entries steps, blockers;
  int32_t step, mark, blocker;
  int32_t behind, ahead; /* the marks nearest to the last leaps' landings */
  Ranges *ranges;        /* of each type */
  bool ridden;
} Casting;

static Move current_step(const Casting *self) {
  Square packed = self->steps.at[self->step].key;
  return (Move){row_of(packed), col_of(packed), MAX_SIDE};
}

static void list_steps(Casting *self, const Problem *problem, int32_t type) {
  for (int32_t i = 0; problem->type_is_given[type] && i < problem->types[type].count; i++) {
    Move step = onward(problem->types[type].moves[i]);
    if (most_steps(problem->board, step))
      push_entry(self, &self->steps, square_at(step.dr, step.dc), type);
  }
}

/* Starts on the current step: reads the ranges of every type that has it, and moves on to its last
 * entry. */
static void start_step(Casting *self, const Problem *problem) {
  Move step = current_step(self);
  for (int32_t type = 0; type < problem->type_count; type++) self->ranges[type] = (Ranges){0};
  self->ridden = false;
  self->blockers.length = 0;
  self->ahead = 0;
  self->behind = 0;
  for (; self->step < self->steps.length && same_step(step, current_step(self)); self->step++) {
    int32_t type = self->steps.at[self->step].value;
    self->ranges[type].onward = piece_range(&problem->types[type], step);
    self->ranges[type].backward = piece_range(&problem->types[type], reversed(step));
    self->ridden |= self->ranges[type].onward > 1 || self->ranges[type].backward > 1;
  }
  self->step--;
}

static void note_meeting(Casting *self, const Problem *problem, int32_t attacker, int32_t target) {
  if (problem->marks.at[target].value >= 0) note_conflict(self->conflicts, attacker, target);
}

/* Landings rise with their pieces, so `cursor` only ever moves on. */
static void leap(Casting *self, const Problem *problem, Move step, int32_t *cursor,
                 bool with_squares) {
  const Entries *marks = &problem->marks;
  Square to = stepped(marks->at[self->mark].key, step, 1);
  if (!on_board(problem->board, row_of(to), col_of(to))) return;
  while (*cursor < marks->length && marks->at[*cursor].key < to) ++*cursor;
  if (*cursor < marks->length && marks->at[*cursor].key == to)
    note_meeting(self, problem, self->mark, *cursor);
  else if (with_squares) push_entry(self->cast, &self->cast->landings, to, 0);
}

static void leap_both_ways(Casting *self, const Problem *problem, bool with_squares) {
  int32_t type = problem->marks.at[self->mark].value;
  if (type < 0) return;
  if (self->ranges[type].onward)
    leap(self, problem, current_step(self), &self->ahead, with_squares);
  if (self->ranges[type].backward)
    leap(self, problem, reversed(current_step(self)), &self->behind, with_squares);
}

/* How far the current blocker rides toward its neighbour in the sorted list, that one included. */
static int32_t ride(Casting *self, const Problem *problem, Move move, int32_t neighbour) {
  Entry from = self->blockers.at[self->blocker];
  int32_t steps = steps_from(problem->board, problem->marks.at[from.value].key, move);
  if (neighbour < 0 || neighbour == self->blockers.length) return steps;
  Entry to = self->blockers.at[neighbour];
  uint64_t distance = MAX(from.key, to.key) - MIN(from.key, to.key);
  if (distance > (uint64_t)steps) return steps;
  note_meeting(self, problem, from.value, to.value);
  return (int32_t)distance;
}

static void ride_both_ways(Casting *self, const Problem *problem, bool with_squares) {
  Entry piece = problem->marks.at[self->blockers.at[self->blocker].value];
  if (piece.value < 0) return;
  Move step = current_step(self);
  int32_t on = ride(self, problem, (Move){step.dr, step.dc, self->ranges[piece.value].onward},
                    self->blocker + 1);
  int32_t back = ride(self, problem, (Move){-step.dr, -step.dc, self->ranges[piece.value].backward},
                      self->blocker - 1);
  step.range = back + 1 + on;
  if (!with_squares || step.range == 1) return;
  /* A long stride would make every run in its direction split, so a short run of them is listed. */
  bool is_listed = step.range <= LONGEST_LISTED_RUN && stride_of(step) > 1;
  if (!is_listed)
    PUSH(self->cast, self->cast->runs, ((Run){stepped(piece.key, step, -back), step}));
  for (int32_t k = -back; is_listed && k <= on; k++) {
    Square square = stepped(piece.key, step, k);
    if (!find_entry(&problem->marks, square))
      push_entry(self->cast, &self->cast->landings, square, 0);
  }
}

bool cast_rays(Conflicts *conflicts, const Problem *problem) {
  FRAME(Casting, conflicts);
  const Entries *marks = &problem->marks;
  bool with_squares = conflicts->with_count;
  BEGIN;
  self->conflicts = conflicts;
  self->cast = NEW(self, Cast, 1);
  self->ranges = NEW(self, Ranges, problem->type_count);
  for (int32_t type = 0; type < problem->type_count; type++) list_steps(self, problem, type);
  AWAIT(sort_entries(self, &self->steps));
  for (self->step = 0; self->step < self->steps.length; self->step++) {
    start_step(self, problem);
    for (self->mark = 0; self->mark < marks->length; self->mark++) {
      Entry mark = marks->at[self->mark];
      if (!self->ridden) leap_both_ways(self, problem, with_squares);
      else if (mark.value != NA_HOLE)
        push_entry(self, &self->blockers, line_key(problem->board, current_step(self), mark.key),
                   self->mark);
      PAUSE(25);
    }
    AWAIT(sort_entries(self, &self->blockers));
    for (self->blocker = 0; self->blocker < self->blockers.length; self->blocker++) {
      ride_both_ways(self, problem, with_squares);
      PAUSE(40);
    }
  }
  release(self->blockers.at);
  if (with_squares) AWAIT(count_coverage(self->cast, problem, &self->conflicts->attacked));
  END;
}
