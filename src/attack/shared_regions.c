/* Every two given pieces in one region, both ways round. There can be the square of the pieces, so
 * they are listed in order and only as far as they are wanted. */
#include "attack/conflicts.h"

typedef struct {
  int32_t *first; /* each region's first piece, as an index in the marks */
  int32_t *next;  /* and for each piece, the next in its region */
  int32_t mark, other;
  int64_t listed;
} Sharing;

/* -1 for a hole or a wall too. */
static int32_t region_of_piece(const Problem *problem, int32_t mark) {
  Entry piece = problem->marks.at[mark];
  return piece.value < 0 ? -1 : region_at(problem->regions, piece.key);
}

bool list_sharers(Conflicts *conflicts, const Problem *problem) {
  FRAME(Sharing, conflicts);
  BEGIN;
  self->first = new_unset(self, problem->regions->count);
  self->next = new_unset(self, problem->marks.length);
  RETURN_IF_FAILED;
  for (self->mark = problem->marks.length - 1; self->mark >= 0; self->mark--) {
    int32_t region = region_of_piece(problem, self->mark);
    if (region < 0) continue;
    self->next[self->mark] = self->first[region];
    self->first[region] = self->mark;
    PAUSE(40);
  }
  for (self->mark = 0; self->mark < problem->marks.length && self->listed < conflicts->wanted;
       self->mark++) {
    int32_t region = region_of_piece(problem, self->mark);
    for (self->other = region < 0 ? -1 : self->first[region]; self->other >= 0;
         self->other = self->next[self->other]) {
      if (self->other != self->mark) note_conflict(conflicts, self->mark, self->other);
      self->listed += self->other != self->mark;
      PAUSE(10);
    }
    PAUSE(40);
  }
  END;
}
