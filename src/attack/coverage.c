/* Counts the empty squares that cast rays cover, without visiting the board.
 *
 * Each family adds the squares that no earlier one has. A short segment tests its own squares;
 * a long one solves for where the earlier segments cross it. That is quadratic in the segments at
 * worst, so two families of unit steps (rooks, pooks, bishops) take a sweep instead. */

#include "attack/cast.h"
#include "base/numbers.h"

/* Testing a square against a family costs about this many crossing tests. */
enum { LOOKUP_COST = 12 };

/* A place along the current segment that an earlier one covers. */
typedef struct {
  int32_t stamp, position;
} Crossed;

typedef struct {
  int64_t attacked;
  VECTOR(Segments *) families;
  Crossed *crossed; /* a hash set, emptied by a new stamp */
  int32_t crossed_bits, stamp;
  int32_t item, family, other, earlier_segments;
} Coverage;

static bool covered_by_first(const Coverage *self, int32_t families, Square square) {
  for (int32_t i = 0; i < families; i++)
    if (segments_cover(self->families.at[i], square)) return true;
  return false;
}

static bool has_family(const Coverage *self, Move move) {
  for (int32_t i = 0; i < self->families.length; i++)
    if (are_parallel(self->families.at[i]->step, move)) return true;
  return false;
}

/* Whether the position is new to the current segment. */
static bool cross_at(Coverage *self, int32_t position) {
  uint32_t mask = (1U << self->crossed_bits) - 1;
  uint32_t slot = hash_bits((uint64_t)position, self->crossed_bits);
  for (; self->crossed[slot].stamp == self->stamp; slot = (slot + 1) & mask)
    if (self->crossed[slot].position == position) return false;
  self->crossed[slot] = (Crossed){self->stamp, position};
  return true;
}

/* Solves start + t step = other start + s other step, for a chunk of the other family. */
static int32_t new_crossings(Coverage *self, Run run, const Segments *other, int32_t from) {
  Move u = run.move;
  Move v = other->step;
  int64_t determinant = (int64_t)u.dr * v.dc - (int64_t)u.dc * v.dr;
  int64_t sign = determinant < 0 ? -1 : 1;
  determinant *= sign;
  int32_t count = 0;
  for (int32_t i = from; i < MIN(other->segments.length, from + CHUNK); i++) {
    Run crossing = other->segments.at[i].run;
    int64_t down = sign * (row_of(crossing.start) - row_of(run.start));
    int64_t across = sign * (col_of(crossing.start) - col_of(run.start));
    int64_t t = down * v.dc - across * v.dr;
    int64_t s = down * u.dc - across * u.dr;
    if (t < 0 || s < 0) continue;
    if (determinant <= 2) {
      if ((t | s) & (determinant - 1)) continue;
      t >>= determinant - 1;
      s >>= determinant - 1;
    } else {
      if (t % determinant || s % determinant) continue;
      t /= determinant;
      s /= determinant;
    }
    if (t < u.range && s < crossing.move.range) count += cross_at(self, (int32_t)t);
  }
  return count;
}

static bool can_sweep(const Coverage *self) {
  return self->families.length == 2 && has_unit_step(self->families.at[0]) &&
         has_unit_step(self->families.at[1]);
}

/* Resumable: takes off the squares of a run in the present family that earlier families have. */
static bool subtract_run(Coverage *coverage, Run run) {
  FRAME(Loop, coverage);
  bool is_short =
      (int64_t)run.move.range * coverage->family * LOOKUP_COST < coverage->earlier_segments;
  BEGIN;
  for (; is_short && self->i < run.move.range; self->i++) {
    coverage->attacked -=
        covered_by_first(coverage, coverage->family, stepped(run.start, run.move, self->i));
    PAUSE(80 * coverage->family);
  }
  coverage->stamp++;
  for (coverage->other = 0; !is_short && coverage->other < coverage->family; coverage->other++)
    for (self->i = 0; self->i < coverage->families.at[coverage->other]->segments.length;
         self->i += CHUNK) {
      const Segments *other = coverage->families.at[coverage->other];
      coverage->attacked -= new_crossings(coverage, run, other, self->i);
      PAUSE(12 * MIN(CHUNK, other->segments.length));
    }
  END;
}

static void start_family(Coverage *self) {
  self->earlier_segments += self->families.at[self->family - 1]->segments.length;
  self->crossed_bits = table_bits(self->earlier_segments);
  release(self->crossed);
  self->crossed = NEW(self, Crossed, (int64_t)1 << self->crossed_bits);
}

bool count_coverage(Cast *cast, const Problem *problem, int64_t *attacked) {
  FRAME(Coverage, cast);
  BEGIN;
  for (self->item = 0; self->item < cast->runs.length; self->item++) {
    PAUSE(4 * self->families.length);
    if (has_family(self, cast->runs.at[self->item].move)) continue;
    self->family = self->families.length;
    PUSH(self, self->families, NEW(self, Segments, 1));
    AWAIT(gather_segments(self->families.at[self->family], problem->board, &cast->runs,
                          direction_of(cast->runs.at[self->item].move)));
    self->attacked += self->families.at[self->family]->squares;
    *attacked = area_of(problem->board) - problem->marks.length;
    if (self->families.at[self->family]->squares == area_of(problem->board)) FINISH;
  }
  if (can_sweep(self))
    AWAIT(subtract_crossings(self, self->families.at[0], self->families.at[1], &self->attacked));
  for (self->family = 1; !can_sweep(self) && self->family < self->families.length; self->family++) {
    start_family(self);
    for (self->item = 0; self->item < self->families.at[self->family]->segments.length;
         self->item++)
      AWAIT(subtract_run(self, self->families.at[self->family]->segments.at[self->item].run));
  }
  for (self->item = 0; self->item < problem->marks.length; self->item++) {
    self->attacked -=
        covered_by_first(self, self->families.length, problem->marks.at[self->item].key);
    PAUSE(2 + 80 * self->families.length);
  }
  AWAIT(sort_uniquely(cast, &cast->landings));
  for (self->item = 0; self->item < cast->landings.length; self->item++) {
    self->attacked +=
        !covered_by_first(self, self->families.length, cast->landings.at[self->item].key);
    PAUSE(4 + 80 * self->families.length);
  }
  *attacked = self->attacked;
  END;
}
