/* Casts the rays of all the given pieces at once, from the lists alone. For each step that some
 * piece rides, the pieces and walls are sorted along that step's lines, and a ray ends at its
 * piece's neighbour there. Leaps are matched by one merge pass. */
#pragma once

#include "model/problem.h"

/* `move.range` squares, the first at `start`, along an onward step. */
typedef struct {
  Square start;
  Move move;
} Run;

typedef VECTOR(Run) Runs;

typedef struct {
  /* Sorted, each once. The key holds the attacker's index in the marks, then the target's. */
  Entries conflicts;
  /* Only if asked for. They may overlap, and runs may also cover holes, walls and pieces. */
  Runs runs;
  Entries landings;
  struct Casting *state;
} Cast;

bool cast_rays(Cast *cast, const Problem *problem, bool with_squares);

static inline Square attacker_in(const Problem *problem, Entry conflict) {
  return problem->marks.at[conflict.key >> 32].key;
}
static inline Square target_in(const Problem *problem, Entry conflict) {
  return problem->marks.at[(uint32_t)conflict.key].key;
}

/* Resumable: fails as a conflict if one given piece attacks another. `*cast` is NULL before and
 * after. */
bool require_no_conflicts(const void *owner, Cast **cast, const Problem *problem);
