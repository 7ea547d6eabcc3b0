/* Branch and bound on bit sets, for graphs so small that the fractional bound would cost more than
 * it saves. The bound is a greedy partition into cliques, as in San Segundo's BBMC. */
#include "search/pack/pack.h"

#include "base/bits.h"
#include "search/tuning.h"

enum { SMALL_WORDS = 2, LARGEST_SMALL = 64 * SMALL_WORDS };
_Static_assert((int)MOST_FOR_BIT_SETS <= (int)LARGEST_SMALL, "the sets are too short");

typedef struct {
  Word words[SMALL_WORDS];
} SmallSet;

typedef struct {
  int32_t best_count; /* the node's `to_beat` until something does */
  int32_t best[LARGEST_SMALL];
  bool has_beaten;

  int64_t nodes;
  int32_t depth;
  int32_t vertex[LARGEST_SMALL], path[LARGEST_SMALL];
  SmallSet adjacent[LARGEST_SMALL];
  SmallSet free[LARGEST_SMALL + 1], branches[LARGEST_SMALL + 1];
} Small;

static inline bool is_empty(SmallSet set) { return !(set.words[0] | set.words[1]); }

static inline SmallSet both(SmallSet a, SmallSet b) {
  return (SmallSet){{a.words[0] & b.words[0], a.words[1] & b.words[1]}};
}
static inline SmallSet either(SmallSet a, SmallSet b) {
  return (SmallSet){{a.words[0] | b.words[0], a.words[1] | b.words[1]}};
}
static inline SmallSet without(SmallSet a, SmallSet b) {
  return (SmallSet){{a.words[0] & ~b.words[0], a.words[1] & ~b.words[1]}};
}

static inline SmallSet only(int32_t i) {
  Word bit = (Word)1 << (i & 63);
  return (SmallSet){{i < 64 ? bit : 0, i < 64 ? 0 : bit}};
}

static inline int32_t first_in(SmallSet set) {
  return set.words[0] ? lowest_bit(set.words[0]) : 64 + lowest_bit(set.words[1]);
}

static inline int32_t last_in(SmallSet set) {
  return set.words[1] ? 127 - __builtin_clzll(set.words[1]) : 63 - __builtin_clzll(set.words[0]);
}

static inline bool is_single(SmallSet set) {
  return bit_count(set.words[0]) + bit_count(set.words[1]) == 1;
}

/* Numbers the vertices so that each has the most neighbours among those before it: the crowded
 * ones come last, and are branched on first. */
static void load(Small *self, Position *position, Span living) {
  int32_t degree[LARGEST_SMALL] = {0};
  int64_t base = position->stamp + 1;
  position->stamp += LARGEST_SMALL;
  for (int32_t i = 0; i < living.length; i++) {
    self->vertex[i] = living.at[i];
    degree[i] = position->degree[living.at[i]];
    position->mark[living.at[i]] = base + i;
  }
  for (int32_t last = living.length - 1; last >= 0; last--) {
    int32_t most = last;
    for (int32_t i = 0; i < last; i++)
      if (degree[i] > degree[most]) most = i;
    int32_t vertex = self->vertex[most];
    degree[most] = degree[last];
    SWAP(int32_t, self->vertex[most], self->vertex[last]);
    position->mark[self->vertex[most]] = base + most;
    position->mark[vertex] = base + last;
    FOR_EACH (other, list_at(position->adjacent, vertex))
      if (position->mark[other] >= base) degree[position->mark[other] - base]--;
  }
  self->free[0] = (SmallSet){0};
  for (int32_t i = 0; i < living.length; i++) {
    self->free[0] = either(self->free[0], only(i));
    self->adjacent[i] = (SmallSet){0};
    FOR_EACH (other, list_at(position->adjacent, self->vertex[i]))
      if (position->mark[other] >= base)
        set_bit(self->adjacent[i].words, (int32_t)(position->mark[other] - base));
  }
}

/* Whether taking the vertex, and then every vertex left alone in its clique, empties a clique. If
 * so, the vertex and the cliques involved hold no more than those cliques do, and they are spent.
 */
static bool is_absorbed(const Small *self, int32_t vertex, SmallSet *cliques, int32_t *count) {
  SmallSet struck = self->adjacent[vertex];
  int32_t unused = *count;
  for (bool forced = true; forced;) {
    forced = false;
    for (int32_t i = 0; i < unused; i++) {
      SmallSet left = without(cliques[i], struck);
      if (!is_empty(left) && !is_single(left)) continue;
      unused--;
      SWAP(SmallSet, cliques[i], cliques[unused]);
      i--;
      if (is_empty(left)) {
        *count = unused;
        return true;
      }
      struck = either(struck, self->adjacent[first_in(left)]);
      forced = true;
    }
  }
  return false;
}

/* Any independent set of more than `room` free vertices has one of those returned. */
static SmallSet must_branch_on(const Small *self, SmallSet free, int32_t room) {
  SmallSet cliques[LARGEST_SMALL];
  int32_t count = 0;
  for (; count < room && !is_empty(free); count++) {
    SmallSet before = free;
    for (SmallSet fitting = free; !is_empty(fitting);) {
      int32_t vertex = first_in(fitting);
      free = without(free, only(vertex));
      fitting = both(fitting, self->adjacent[vertex]);
    }
    cliques[count] = without(before, free);
  }
  for (SmallSet rest = free; !is_empty(rest) && count;) {
    int32_t vertex = first_in(rest);
    rest = without(rest, only(vertex));
    if (is_absorbed(self, vertex, cliques, &count)) free = without(free, only(vertex));
  }
  return free;
}

static void open_node(Small *self) {
  if (self->depth > self->best_count) {
    self->best_count = self->depth;
    self->has_beaten = true;
    for (int32_t i = 0; i < self->depth; i++) self->best[i] = self->vertex[self->path[i]];
  }
  self->branches[self->depth] =
      must_branch_on(self, self->free[self->depth], self->best_count - self->depth);
  self->nodes++;
}

static int32_t advance(Small *self) {
  int32_t depth = self->depth;
  if (is_empty(self->branches[depth])) {
    self->depth--;
    return 5;
  }
  ASSERT(is_empty(without(self->branches[depth], self->free[depth])));
  int32_t vertex = last_in(self->branches[depth]);
  self->path[depth] = vertex;
  self->branches[depth] = without(self->branches[depth], only(vertex));
  self->free[depth] = without(self->free[depth], only(vertex));
  self->free[depth + 1] = without(self->free[depth], self->adjacent[vertex]);
  self->depth++;
  open_node(self);
  return 50 + 60 * (self->best_count - depth);
}

bool solve_small_packing(Node *node) {
  FRAME(Small, node);
  BEGIN;
  ASSERT(node->living.length <= LARGEST_SMALL && !node->position->instance->weight);
  load(self, node->position, node->living);
  ctx->work += node->living.length * (node->living.length + 40);
  self->best_count = (int32_t)MAX(-1, node->to_beat);
  for (open_node(self); self->depth >= 0;) PAUSE(advance(self));
  *node->workspace->nodes += self->nodes;
  if (self->has_beaten) record_solution(node, (Span){self->best, self->best_count});
  close_node(node);
  END;
}
