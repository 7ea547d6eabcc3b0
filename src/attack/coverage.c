#include "attack/coverage.h"

#include "attack/crossings.h"
#include "base/numbers.h"

/* Testing a square against a family costs about this many crossing tests. */
enum { LOOKUP_COST = 12 };

/* A place along the current segment that an earlier one covers. */
typedef struct {
  int32_t stamp, position;
} Crossed;

typedef struct {
  int64_t attacked;
  VECTOR(Family *) families;
  Crossed *crossed; /* a hash set, emptied by a new stamp */
  int32_t crossed_bits, stamp;
  int32_t run, family, segment, along, other, chunk, mark, landing, earlier_segments;
} Coverage;

static bool covered_by_first(const Coverage *self, int32_t families, Square square) {
  for (int32_t i = 0; i < families; i++)
    if (family_covers(self->families.at[i], square)) return true;
  return false;
}

static bool has_family(const Coverage *self, Move move) {
  for (int32_t i = 0; i < self->families.length; i++) {
    Move step = self->families.at[i]->step;
    if ((int64_t)step.dr * move.dc == (int64_t)step.dc * move.dr) return true;
  }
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
static int32_t new_crossings(Coverage *self, Run run, const Family *other, int32_t from) {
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

static Family *current_family(const Coverage *self) { return self->families.at[self->family]; }
static Run current_run(const Coverage *self) {
  return current_family(self)->segments.at[self->segment].run;
}

static bool can_sweep(const Coverage *self) {
  return self->families.length == 2 && has_unit_step(self->families.at[0]) &&
         has_unit_step(self->families.at[1]);
}

bool count_coverage(Cast *cast, const Problem *problem, int64_t *attacked) {
  FRAME(Coverage, cast);
  BEGIN;
  for (self->run = 0; self->run < cast->runs.length; self->run++) {
    PAUSE(4 * self->families.length);
    if (has_family(self, cast->runs.at[self->run].move)) continue;
    self->family = self->families.length;
    PUSH(self, self->families, NEW(self, Family, 1));
    AWAIT(family_gather(current_family(self), problem->board, &cast->runs,
                        direction_of(cast->runs.at[self->run].move)));
    if (current_family(self)->squares == area_of(problem->board)) {
      *attacked = area_of(problem->board) - problem->marks.length;
      FINISH;
    }
    self->attacked += current_family(self)->squares;
  }

  if (can_sweep(self))
    AWAIT(subtract_crossings(self, self->families.at[0], self->families.at[1], &self->attacked));
  for (self->family = 1; !can_sweep(self) && self->family < self->families.length; self->family++) {
    self->earlier_segments += self->families.at[self->family - 1]->segments.length;
    self->crossed_bits = table_bits(self->earlier_segments);
    release(self->crossed);
    self->crossed = NEW(self, Crossed, (int64_t)1 << self->crossed_bits);
    RETURN_IF_FAILED;
    for (self->segment = 0; self->segment < current_family(self)->segments.length;
         self->segment++) {
      if ((int64_t)current_run(self).move.range * self->family * LOOKUP_COST <
          self->earlier_segments) {
        for (self->along = 0; self->along < current_run(self).move.range; self->along++) {
          self->attacked -= covered_by_first(
              self, self->family,
              stepped(current_run(self).start, current_run(self).move, self->along));
          PAUSE(80 * self->family);
        }
        continue;
      }
      self->stamp++;
      for (self->other = 0; self->other < self->family; self->other++)
        for (self->chunk = 0; self->chunk < self->families.at[self->other]->segments.length;
             self->chunk += CHUNK) {
          self->attacked -=
              new_crossings(self, current_run(self), self->families.at[self->other], self->chunk);
          PAUSE(12 * MIN(CHUNK, self->families.at[self->other]->segments.length));
        }
    }
  }

  for (self->mark = 0; self->mark < problem->marks.length; self->mark++) {
    self->attacked -=
        covered_by_first(self, self->families.length, problem->marks.at[self->mark].key);
    PAUSE(2 + 80 * self->families.length);
  }
  AWAIT(sort_entries(cast, &cast->landings));
  for (self->landing = 0; self->landing < cast->landings.length; self->landing++) {
    const Entry *landing = &cast->landings.at[self->landing];
    if (!self->landing || landing[-1].key != landing->key)
      self->attacked += !covered_by_first(self, self->families.length, landing->key);
    PAUSE(4 + 80 * self->families.length);
  }
  *attacked = self->attacked;
  END;
}
