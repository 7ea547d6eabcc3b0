/* The conflicts among the given pieces, under every rule, and how many empty squares they attack.
 */
#pragma once

#include "model/problem.h"

typedef struct {
  int64_t wanted;  /* set by the caller: only this many of the first pairs need be there */
  bool with_count; /* set by the caller: whether to find `attacked` */
  /* Sorted, each once. The key holds the attacker's index in the marks, then the target's. */
  Entries pairs;
  int64_t attacked;
} Conflicts;

/* Resumable. */
bool find_conflicts(Conflicts *conflicts, const Problem *problem);

static inline void note_conflict(Conflicts *conflicts, int32_t attacker, int32_t target) {
  push_entry(conflicts, &conflicts->pairs, (uint64_t)attacker << 32 | (uint32_t)target, 0);
}

static inline Square attacker_in(const Problem *problem, Entry pair) {
  return problem->marks.at[pair.key >> 32].key;
}
static inline Square target_in(const Problem *problem, Entry pair) {
  return problem->marks.at[(uint32_t)pair.key].key;
}

/* Resumable: fails as a conflict if there is one, and the goal forbids them. */
bool require_no_conflicts(const Problem *problem);

/* Resumable: adds pairs, in any order and perhaps twice. The first two are for attacks, and also
 * count them. */
typedef bool ConflictSource(Conflicts *conflicts, const Problem *problem);
ConflictSource cast_rays, walk_rays, list_sharers;
