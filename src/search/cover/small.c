/* A search on bit sets for covers by a few large sets, where the fractional bound is weak and dear.
 * It branches on the need with the fewest sets, and strikes each once it has been tried. It drops a
 * set whose gain, with the best of the others, falls short of what is still bare. */
#include "search/cover/cover.h"

#include "base/bits.h"

typedef struct {
  Word *bare, *alive;
  int32_t *tries; /* the sets still to try, each with its gain in the high half, rising */
  int32_t try_count;
} Level;

typedef struct {
  int32_t sets, needs, set_words, need_words, most;
  const int32_t *origin;
  Word *covers, *coverers, *conflicts; /* a row for each set, need and set */
  int32_t *gain;
  LeafCounts
      leaves; /* from the weight that the node has taken; `at` is NULL to stop at the first */
  Level levels[MOST_SMALL_SETS + 1];
  int32_t depth, chosen[MOST_SMALL_SETS];
  bool is_found;
} Small;

static void fill_rows(Small *self, const Node *node) {
  const Position *position = node->position;
  int32_t *local = node->workspace->scratch;
  for (int32_t i = 0; i < node->living.length; i++) {
    local[node->living.at[i]] = i < self->sets ? i : i - self->sets;
    set_bit(i < self->sets ? self->levels->alive : self->levels->bare, local[node->living.at[i]]);
  }
  for (int32_t set = 0; set < self->sets; set++) {
    FOR_EACH (need, list_at(position->adjacent, self->origin[set])) {
      context_of(self)->work += 4;
      if (!position->alive[need]) continue;
      set_bit(BIT_ROW(self->covers, self->need_words, set), local[need]);
      set_bit(BIT_ROW(self->coverers, self->set_words, local[need]), set);
    }
    FOR_EACH (rival, conflicts_of(position->instance, self->origin[set]))
      if (position->alive[rival])
        set_bit(BIT_ROW(self->conflicts, self->set_words, set), local[rival]);
  }
}

static void load(Small *self, const Node *node) {
  self->sets = node->variables.length;
  self->needs = node->living.length - self->sets;
  self->set_words = words_for(self->sets);
  self->need_words = words_for(self->needs);
  self->most = (int32_t)weight_allowed(node);
  ASSERT(self->most >= 1 && self->most <= MOST_SMALL_SETS &&
         node->living.length <= MOST_SMALL_VERTICES);
  self->leaves = node->leaves;
  if (node->aim == EVERY) self->leaves.at = leaves_at(node->leaves, -node->position->value, 0);
  self->origin = node->variables.at;
  self->gain = NEW(self, int32_t, self->sets);
  self->covers = NEW(self, Word, self->sets * self->need_words);
  self->coverers = NEW(self, Word, self->needs * self->set_words);
  self->conflicts = NEW(self, Word, self->sets * self->set_words);
  for (int32_t depth = 0; depth <= self->most; depth++)
    self->levels[depth] =
        (Level){NEW(self, Word, self->need_words), NEW(self, Word, self->set_words),
                NEW(self, int32_t, self->sets), 0};
  if (!failed(context_of(self))) fill_rows(self, node);
}

/* The last set must meet every need that is left. Returns the work done. */
static int32_t finish(Small *self, Level *level) {
  int32_t work = 0;
  FOR_COMMON (need, level->bare, level->bare, self->need_words) {
    work += 6 + 2 * self->set_words;
    if (!intersect(level->alive, BIT_ROW(self->coverers, self->set_words, need), self->set_words))
      return work;
  }
  if (self->leaves.at) {
    *leaves_at(self->leaves, self->most, 0) += (uint64_t)count_set(level->alive, self->set_words);
  } else {
    self->chosen[self->depth++] = self->origin[next_bit(level->alive, self->set_words, 0)];
    self->is_found = true;
  }
  return work;
}

/* Finds each set's gain, and drops those that fall short. False if all do. */
static bool weigh_sets(Small *self, Level *level, int32_t bare) {
  int32_t left = self->most - self->depth;
  ASSERT(left >= 2 && left <= MOST_SMALL_SETS);
  int32_t best[MOST_SMALL_SETS] = {0};
  FOR_COMMON (set, level->alive, level->alive, self->set_words) {
    int32_t gain =
        count_common(BIT_ROW(self->covers, self->need_words, set), level->bare, self->need_words);
    self->gain[set] = gain;
    int32_t i = left - 1;
    if (gain <= best[i]) continue;
    for (; i && best[i - 1] < gain; i--) best[i] = best[i - 1];
    best[i] = gain;
  }
  for (int32_t i = 0; i < left - 1; i++) bare -= best[i];
  if (best[left - 1] < bare) return false;
  if (bare > 0)
    FOR_COMMON (set, level->alive, level->alive, self->set_words)
      level->alive[set >> 6] ^= (Word)(self->gain[set] < bare) << (set & 63);
  return true;
}

static void list_tries(Small *self, Level *level) {
  const Word *sets = NULL;
  int32_t fewest = INT32_MAX;
  FOR_COMMON (need, level->bare, level->bare, self->need_words) {
    const Word *row = BIT_ROW(self->coverers, self->set_words, need);
    int32_t choices = count_common(row, level->alive, self->set_words);
    if (!choices) return;
    if (choices >= fewest) continue;
    fewest = choices;
    sets = row;
  }
  ASSERT(sets);
  FOR_COMMON (set, sets, level->alive, self->set_words) {
    int32_t entry = self->gain[set] << 16 | set;
    int32_t i = level->try_count++;
    for (; i && level->tries[i - 1] > entry; i--) level->tries[i] = level->tries[i - 1];
    level->tries[i] = entry;
  }
}

/* Sets up the node at the present depth. Returns the work done. */
static int32_t open_node(Small *self) {
  Level *level = &self->levels[self->depth];
  int32_t bare = count_set(level->bare, self->need_words);
  level->try_count = 0;
  /* Sets in conflict meet each other's needs, so no spare set here has a conflict left. */
  if (!bare && self->leaves.at)
    *leaves_at(self->leaves, self->depth, count_set(level->alive, self->set_words)) += 1;
  self->is_found = !bare && !self->leaves.at;
  if (!bare) return 10;
  if (self->depth + 1 == self->most) return 10 + finish(self, level);
  int32_t work = 20 + count_set(level->alive, self->set_words) * (4 + self->need_words);
  if (!weigh_sets(self, level, bare)) return work;
  list_tries(self, level);
  return work + bare * (4 + self->set_words);
}

static int32_t advance(Small *self) {
  Level *level = &self->levels[self->depth];
  if (!level->try_count) {
    self->depth--;
    return 2;
  }
  int32_t set = level->tries[--level->try_count] & 0xFFFF;
  const Word *covers = BIT_ROW(self->covers, self->need_words, set);
  const Word *conflicts = BIT_ROW(self->conflicts, self->set_words, set);
  clear_bit(level->alive, set);
  for (int32_t w = 0; w < self->need_words; w++) level[1].bare[w] = level->bare[w] & ~covers[w];
  for (int32_t w = 0; w < self->set_words; w++) level[1].alive[w] = level->alive[w] & ~conflicts[w];
  self->chosen[self->depth++] = self->origin[set];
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
