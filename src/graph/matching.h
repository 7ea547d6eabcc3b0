/* Maximum bipartite matching by push-relabel with double pushes and global relabelling. On boards,
 * augmenting paths grow long, and Hopcroft-Karp would pass over the graph once for each length.
 *
 * Both sides share one numbering. `distance` of a right vertex never exceeds the length of the
 * shortest alternating path from it to an unmatched right vertex. */
#pragma once

#include "base/lists.h"
#include "base/resume.h"

enum { UNREACHED = INT32_MAX };

typedef struct {
  const Lists *adjacent;
  const bool *is_right;
  int32_t *mate; /* -1 if unmatched */
  int32_t size;
  /* At the end, UNREACHED on the right vertices that no alternating path joins to an unmatched
   * right vertex. */
  int32_t *distance;
} Matching;

bool find_matching(Matching *matching, const Lists *adjacent, const bool *is_right);

/* König's theorem: the vertices for which this holds touch every edge, and number `size`. */
static inline bool in_cover(const Matching *matching, int32_t vertex) {
  if (matching->is_right[vertex]) return matching->distance[vertex] == UNREACHED;
  return matching->mate[vertex] >= 0 && matching->distance[matching->mate[vertex]] != UNREACHED;
}
