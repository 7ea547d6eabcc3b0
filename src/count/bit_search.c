/* The last resort: visit every arrangement, in order, on bit sets. A branch ends when its free
 * squares touch too few cliques (rows, for a piece that includes the rook), and the last piece is
 * counted rather than placed. Each pair of first two squares is a sub-task. */
#include "count/counting.h"

enum { LARGEST_COMPONENT = 30000 };

typedef struct {
  int32_t count, words, fewest, most, depth;
  Word *conflicts;
  Word *cliques; /* a bit set for each */
  int32_t *clique_of;
  Word *free; /* one set for each depth, and a spare */
  uint64_t *ways;
  Scatter scatter;
  int64_t turn;
} BitSearch;

static void number_cliques(BitSearch *self, const Component *component) {
  Partition cliques = within_component(self, component, &component->counting->partition);
  self->clique_of = cliques.of;
  self->cliques = NEW(self, Word, (int64_t)cliques.count * self->words);
  for (int32_t i = 0; self->cliques && i < self->count; i++)
    set_bit(BIT_ROW(self->cliques, self->words, self->clique_of[i]), i);
}

static bool has_room(const BitSearch *self, const Word *free, int32_t pieces) {
  Word *rest = BIT_ROW(self->free, self->words, self->most + 1);
  const Word *source = free;
  for (int32_t vertex = 0; pieces > 0; pieces--, source = rest) {
    vertex = next_bit(source, self->words, vertex);
    if (vertex < 0) return false;
    const Word *clique = BIT_ROW(self->cliques, self->words, self->clique_of[vertex]);
    for (int32_t w = vertex >> 6; w < self->words; w++) rest[w] = source[w] & ~clique[w];
  }
  return true;
}

/* Places a piece after `depth` others, and goes down a level unless the rest can just be counted.
 */
static void place(BitSearch *self, const Word *free, int32_t vertex) {
  Word *next = BIT_ROW(self->free, self->words, self->depth + 1);
  const Word *conflicts = BIT_ROW(self->conflicts, self->words, vertex);
  ASSERT(self->depth < MAX(2, self->most));
  self->ways[self->depth + 1]++;
  if (self->depth + 2 < self->most) {
    for (int32_t w = 0; w < self->words; w++) next[w] = free[w] & ~conflicts[w];
    self->depth++;
  } else if (self->depth + 2 == self->most) {
    uint64_t last = 0;
    for (int32_t w = vertex >> 6; w < self->words; w++)
      last += (uint64_t)bit_count(free[w] & ~conflicts[w]);
    self->ways[self->most] += last;
  }
}

static int32_t advance(BitSearch *self) {
  Word *free = BIT_ROW(self->free, self->words, self->depth);
  int32_t needed = MAX(1, self->fewest - self->depth);
  int32_t vertex = next_bit(free, self->words, 0);
  if (vertex < 0 || (needed > 2 && !has_room(self, free, needed))) {
    self->depth--;
  } else {
    clear_bit(free, vertex);
    place(self, free, vertex);
  }
  return 10 + (needed + 1) * (self->words + 2);
}

/* Leaves the depth at 2 if there is more to search below the pair. */
static int32_t start_task(BitSearch *self, int64_t task) {
  self->depth = 1;
  if (task < 0) return 40;
  int32_t first = (int32_t)(task / self->count);
  int32_t second = (int32_t)(task % self->count);
  const Word *conflicts = BIT_ROW(self->conflicts, self->words, first);
  if (second <= first || has_bit(conflicts, second)) return 40;
  Word *free = BIT_ROW(self->free, self->words, 1);
  for (int32_t w = 0; w < self->words; w++) free[w] = w < second >> 6 ? 0 : ~conflicts[w];
  free[second >> 6] &= ~(Word)1 << (second & 63);
  free[self->words - 1] &= ~(Word)0 >> (-self->count & 63);
  place(self, free, second);
  return 40 + 3 * self->words;
}

bool search_bits(Component *component) {
  FRAME(BitSearch, component);
  Tally *tally = &component->tally;
  BEGIN;
  self->count = component->members.length;
  if (self->count > LARGEST_COMPONENT)
    return fail(ctx, NA_STATUS_LIMIT, SAY(PAST_COMPONENT, self->count, LARGEST_COMPONENT));
  self->words = words_for(self->count);
  self->fewest = tally->fewest;
  self->most = tally->most;
  self->free = NEW(self, Word, (int64_t)(self->most + 2) * self->words);
  self->ways = NEW(self, uint64_t, self->most + 2);
  number_cliques(self, component);
  AWAIT(adjacency_bits(self, &self->conflicts, component->graph, component->members,
                       component->local));
  self->ways[0] = !component->share.index;
  self->ways[1] = component->share.index ? 0 : (uint64_t)self->count;
  self->scatter = scatter_of(self->most < 2 ? 0 : (int64_t)self->count * self->count);
  if (component->is_largest) report_divisible(component->counting);

  for (self->turn = component->share.index; self->turn < self->scatter.turns;
       self->turn += component->share.count) {
    PAUSE(start_task(self, task_at(self->scatter, self->turn)));
    while (self->depth >= 2) PAUSE(advance(self));
    report_fraction(component, (double)self->turn / (double)self->scatter.turns);
  }
  for (int32_t k = tally->fewest; k <= tally->most; k++)
    natural_set(tally->ways, ways_of(tally, k), self->ways[k]);
  component->method = "search";
  END;
}
