/* A search on bit sets for covers by a few large sets, where the fractional bound is weak and dear.
 * It branches on the need with the fewest sets, and strikes each once it has been tried. It drops a
 * set whose gain, with the best of the others, falls short of what is still bare. */
#include "search/cover/cover.h"

#include "search/cover/bit_cover.h"

typedef struct {
  Word *bare, *alive;
  int32_t *tries; /* the sets still to try, each with its gain in the high half, rising */
  int32_t try_count;
} Level;

typedef struct {
  BitCover cover;
  const int32_t *orbit_of; /* the node's, if it is at depth 0 */
  int32_t *gain;
  Level levels[MOST_SMALL_SETS + 1];
  int32_t depth, chosen[MOST_SMALL_SETS];
  bool is_found;
} Small;

static void load(Small *self, const Node *node) {
  self->cover = bit_cover_of(self, node);
  ASSERT(self->cover.most >= 1 && self->cover.most <= MOST_SMALL_SETS &&
         node->living.length <= MOST_SMALL_VERTICES);
  self->orbit_of = node->depth ? NULL : node->orbit_of;
  self->gain = NEW(self, int32_t, self->cover.sets);
  for (int32_t depth = 0; depth <= self->cover.most; depth++)
    self->levels[depth] =
        (Level){NEW(self, Word, self->cover.need_words), NEW(self, Word, self->cover.set_words),
                NEW(self, int32_t, self->cover.sets), 0};
  if (failed(context_of(self))) return;
  fill_set(self->levels->alive, self->cover.sets);
  fill_set(self->levels->bare, self->cover.needs);
}

/* The last set must meet every need that is left. Returns the work done. */
static int32_t finish(Small *self, Level *level) {
  int32_t work = 0;
  FOR_COMMON (need, level->bare, level->bare, self->cover.need_words) {
    work += 6 + 2 * self->cover.set_words;
    if (!intersect(level->alive, BIT_ROW(self->cover.coverers, self->cover.set_words, need),
                   self->cover.set_words))
      return work;
  }
  if (self->cover.leaves.at) {
    *leaves_at(self->cover.leaves, self->cover.most, 0) +=
        (uint64_t)count_set(level->alive, self->cover.set_words);
  } else {
    self->chosen[self->depth++] =
        self->cover.origin[next_bit(level->alive, self->cover.set_words, 0)];
    self->is_found = true;
  }
  return work;
}

/* Finds each set's gain, and drops those that fall short. False if all do. */
static bool weigh_sets(Small *self, Level *level, int32_t bare) {
  int32_t left = self->cover.most - self->depth;
  ASSERT(left >= 2 && left <= MOST_SMALL_SETS);
  int32_t best[MOST_SMALL_SETS] = {0};
  FOR_COMMON (set, level->alive, level->alive, self->cover.set_words) {
    int32_t gain = count_common(BIT_ROW(self->cover.covers, self->cover.need_words, set),
                                level->bare, self->cover.need_words);
    self->gain[set] = gain;
    int32_t i = left - 1;
    if (gain <= best[i]) continue;
    for (; i && best[i - 1] < gain; i--) best[i] = best[i - 1];
    best[i] = gain;
  }
  for (int32_t i = 0; i < left - 1; i++) bare -= best[i];
  if (best[left - 1] < bare) return false;
  if (bare > 0)
    FOR_COMMON (set, level->alive, level->alive, self->cover.set_words)
      level->alive[set >> 6] ^= (Word)(self->gain[set] < bare) << (set & 63);
  return true;
}

static void list_tries(Small *self, Level *level) {
  const Word *sets = NULL;
  int32_t fewest = INT32_MAX;
  FOR_COMMON (need, level->bare, level->bare, self->cover.need_words) {
    const Word *row = BIT_ROW(self->cover.coverers, self->cover.set_words, need);
    int32_t choices = count_common(row, level->alive, self->cover.set_words);
    if (!choices) return;
    if (choices >= fewest) continue;
    fewest = choices;
    sets = row;
  }
  ASSERT(sets);
  FOR_COMMON (set, sets, level->alive, self->cover.set_words) {
    int32_t entry = self->gain[set] << 16 | set;
    int32_t i = level->try_count++;
    for (; i && level->tries[i - 1] > entry; i--) level->tries[i] = level->tries[i - 1];
    level->tries[i] = entry;
  }
}

/* Sets up the node at the present depth. Returns the work done. */
static int32_t open_node(Small *self) {
  Level *level = &self->levels[self->depth];
  int32_t bare = count_set(level->bare, self->cover.need_words);
  level->try_count = 0;
  /* Sets in conflict meet each other's needs, so no spare set here has a conflict left. */
  if (!bare && self->cover.leaves.at)
    *leaves_at(self->cover.leaves, self->depth, count_set(level->alive, self->cover.set_words)) +=
        1;
  self->is_found = !bare && !self->cover.leaves.at;
  if (!bare) return 10;
  if (self->depth + 1 == self->cover.most) return 10 + finish(self, level);
  int32_t work = 20 + count_set(level->alive, self->cover.set_words) * (4 + self->cover.need_words);
  if (!weigh_sets(self, level, bare)) return work;
  list_tries(self, level);
  return work + bare * (4 + self->cover.set_words);
}

static void strike_images(Small *self, int32_t tried) {
  const int32_t *origin = self->cover.origin;
  for (int32_t set = 0; set < self->cover.sets; set++)
    if (self->orbit_of[origin[set]] == self->orbit_of[origin[tried]])
      clear_bit(self->levels->alive, set);
}

static int32_t advance(Small *self) {
  Level *level = &self->levels[self->depth];
  if (!level->try_count) {
    self->depth--;
    return 2;
  }
  int32_t set = level->tries[--level->try_count] & 0xFFFF;
  const Word *covers = BIT_ROW(self->cover.covers, self->cover.need_words, set);
  const Word *conflicts = BIT_ROW(self->cover.conflicts, self->cover.set_words, set);
  if (!has_bit(level->alive, set)) return 2;
  clear_bit(level->alive, set);
  for (int32_t w = 0; w < self->cover.need_words; w++)
    level[1].bare[w] = level->bare[w] & ~covers[w];
  for (int32_t w = 0; w < self->cover.set_words; w++)
    level[1].alive[w] = level->alive[w] & ~conflicts[w];
  if (!self->depth && self->orbit_of) strike_images(self, set);
  self->chosen[self->depth++] = self->cover.origin[set];
  return open_node(self);
}

static int32_t advance_awhile(Small *self, int64_t *nodes) {
  int32_t work = 0;
  while (work < CHUNK && self->depth >= 0 && !self->is_found) {
    *nodes += self->levels[self->depth].try_count > 0;
    work += advance(self);
  }
  return work;
}

bool solve_small_covering(Node *node) {
  FRAME(Small, node);
  BEGIN;
  load(self, node);
  RETURN_IF_FAILED;
  PAUSE(open_node(self));
  while (self->depth >= 0 && !self->is_found) PAUSE(advance_awhile(self, node->workspace->nodes));
  if (self->is_found) record_solution(node, (Span){self->chosen, self->depth});
  else close_node(node);
  END;
}
