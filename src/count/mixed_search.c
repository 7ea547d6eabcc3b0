#include "count/mixed_search.h"

enum { LARGEST_MIXED = 4096 }; /* squares */

typedef struct {
  Supply supply;
  int32_t rank; /* of the kind being placed */
  int32_t left; /* pieces of all kinds */
} Level;

struct MixedSearch {
  const Kinds *kinds;
  int32_t cells, words;
  /* For each kind and cell: the cells that it bars to all, and those from which it would attack. */
  Word *attacks, *attackers;
  int32_t ranked[MOST_KINDS]; /* the kinds, strongest first */
  int64_t strength[MOST_KINDS];

  int32_t item, depth;
  VECTOR(Level) levels;
  int64_t turn;
};

/* For functions that take `words`, so that advance_awhile can compile them with it as a constant.
 */
#define SPECIALISED static inline __attribute__((always_inline))

SPECIALISED Word *row_of_kind(const MixedSearch *self, int32_t words, Word *rows, int32_t kind,
                              int32_t cell) {
  return BIT_ROW(rows, words, kind * self->cells + cell);
}

SPECIALISED Word *free_for(int32_t words, const Supply *supply, int32_t kind) {
  return BIT_ROW(supply->free, words, kind);
}

MixedSearch *new_mixed_search(const void *owner, const Kinds *kinds) {
  int32_t cells = (int32_t)area_of(kinds->problem->board);
  if (cells > LARGEST_MIXED)
    fail(context_of(kinds), NA_STATUS_LIMIT, SAY(PAST_MIXED, cells, LARGEST_MIXED));
  MixedSearch *self = NEW(owner, MixedSearch, 1);
  if (!self) return NULL;
  *self = (MixedSearch){.kinds = kinds, .cells = cells, .words = words_for(cells)};
  self->attacks = NEW(self, Word, kinds->count * cells * self->words);
  self->attackers = NEW(self, Word, kinds->count * cells * self->words);
  return self->attackers ? self : NULL;
}

static void fill_rows(MixedSearch *self, int32_t kind, int32_t cell) {
  const Graph *graph = self->kinds->at[kind].graph;
  const Regions *regions = self->kinds->problem->regions;
  Square square = square_of_cell(graph->board, cell);
  int32_t region = region_at(regions, square);
  Word *attacks = row_of_kind(self, self->words, self->attacks, kind, cell);
  Word *attackers = row_of_kind(self, self->words, self->attackers, kind, cell);
  for (int backward = 0; backward < 2; backward++) {
    Span reached = cells_reached(self->kinds->grid, self->kinds->at[kind].piece, square, backward);
    self->strength[kind] += reached.length;
    FOR_EACH (other, reached) set_bit(backward ? attackers : attacks, other);
  }
  set_bit(attacks, cell);
  for (int32_t i = 0; region >= 0 && i < regions->squares.length; i++)
    if (regions->squares.at[i].value == region)
      set_bit(attacks, cell_of(graph->board, regions->squares.at[i].key));
}

bool prepare_mixed_search(MixedSearch *self) {
  BEGIN;
  for (; self->item < self->kinds->count * self->cells; self->item++) {
    fill_rows(self, self->item / self->cells, self->item % self->cells);
    PAUSE(20 + self->kinds->problem->regions->squares.length);
  }
  for (int32_t kind = 0; kind < self->kinds->count; kind++) {
    self->ranked[kind] = kind;
    for (int32_t at = kind; at && self->strength[self->ranked[at - 1]] < self->strength[kind]; at--)
      SWAP(int32_t, self->ranked[at], self->ranked[at - 1]);
  }
  END;
}

Supply new_supply(const void *owner, const MixedSearch *self) {
  Supply supply = {NEW(owner, Word, self->kinds->count * self->words), {0}};
  for (int32_t kind = 0; supply.free && kind < self->kinds->count; kind++) {
    supply.copies[kind] = MIN(self->kinds->at[kind].copies, self->cells + 1);
    for (int32_t cell = 0; cell < self->cells; cell++)
      if (is_free_for(self->kinds, kind, cell)) set_bit(free_for(self->words, &supply, kind), cell);
  }
  return supply;
}

SPECIALISED void bar_around(const MixedSearch *self, int32_t words, const Supply *from,
                            int32_t kind, int32_t cell, Supply *to) {
  const Word *attacks = row_of_kind(self, words, self->attacks, kind, cell);
  for (int32_t other = 0; other < self->kinds->count; other++) {
    const Word *attackers = row_of_kind(self, words, self->attackers, other, cell);
    to->copies[other] = from->copies[other] - (other == kind);
    for (int32_t w = 0; to->copies[other] && w < words; w++)
      free_for(words, to, other)[w] =
          free_for(words, from, other)[w] & ~(attacks[w] | attackers[w]);
  }
}

void place_kind(const MixedSearch *self, const Supply *from, int32_t kind, int32_t cell,
                Supply *to) {
  bar_around(self, self->words, from, kind, cell, to);
}

/* Moves on to the first kind that has copies left. False if some kind has too few cells. */
SPECIALISED bool open_level(const MixedSearch *self, int32_t words, Level *level) {
  level->left = 0;
  for (int32_t rank = self->kinds->count - 1; rank >= 0; rank--) {
    int32_t copies = level->supply.copies[self->ranked[rank]];
    const Word *free = free_for(words, &level->supply, self->ranked[rank]);
    if (!copies) continue;
    level->rank = rank;
    level->left += copies;
    for (int32_t w = 0; w < words; w++) copies -= bit_count(free[w]);
    if (copies > 0) return false;
  }
  return true;
}

SPECIALISED uint64_t count_last_two(const MixedSearch *self, int32_t words, Level *level) {
  int32_t kind = self->ranked[level->rank];
  int32_t rank = level->rank + (level->supply.copies[kind] == 1);
  while (!level->supply.copies[self->ranked[rank]]) rank++;
  Word *free = free_for(words, &level->supply, kind);
  const Word *last = free_for(words, &level->supply, self->ranked[rank]);
  uint64_t ways = 0;
  int32_t tried = 0;
  for (int32_t word = 0; word < words; word++)
    for (; free[word]; tried++) {
      int32_t cell = 64 * word + lowest_bit(free[word]);
      const Word *attacks = row_of_kind(self, words, self->attacks, kind, cell);
      const Word *attackers = row_of_kind(self, words, self->attackers, self->ranked[rank], cell);
      free[word] &= free[word] - 1;
      for (int32_t w = 0; w < words; w++)
        ways += (uint64_t)bit_count(last[w] & ~(attacks[w] | attackers[w]));
    }
  context_of(self)->work += tried * (4 + 2 * words);
  return ways;
}

/* Places the cell's whole orbit, if this is its first cell and that can be done. */
SPECIALISED bool place_orbit(const MixedSearch *self, int32_t words, Level *level, int32_t cell,
                             Symmetry symmetry) {
  int32_t kind = self->ranked[level->rank];
  Supply *supply = &level[1].supply;
  bar_around(self, words, &level->supply, kind, cell, supply);
  if (!symmetry) return true;
  Orbit orbit = orbit_of_cell(self->kinds->problem->board, symmetry, cell);
  FOR_EACH (other, ((Span){orbit.at + 1, orbit.length - 1})) {
    if (other < cell || !supply->copies[kind] || !has_bit(free_for(words, supply, kind), other))
      return false;
    bar_around(self, words, supply, kind, other, supply);
  }
  return true;
}

/* Tries one more cell at the present depth, or goes back. */
SPECIALISED void advance(MixedSearch *self, int32_t words, MixedAim aim, uint64_t *ways) {
  Level *level = &self->levels.at[self->depth];
  Word *free = free_for(words, &level->supply, self->ranked[level->rank]);
  int32_t cell = next_bit(free, words, 0);
  if (cell < 0) {
    self->depth--;
    return;
  }
  ASSERT(level->left > 0 && self->depth + 1 < self->levels.length);
  clear_bit(free, cell);
  if (!self->depth && aim.fraction) *aim.fraction = (double)cell / self->cells;
  if (!self->depth && !takes_turn(aim.share, &self->turn)) return;
  if (!place_orbit(self, words, level, cell, aim.symmetry) || !open_level(self, words, level + 1))
    return;
  if (!level[1].left) *ways += 1;
  else if (level[1].left == 2 && !aim.symmetry) *ways += count_last_two(self, words, level + 1);
  else self->depth++;
}

static int32_t advance_awhile(MixedSearch *self, MixedAim aim, uint64_t *ways) {
  int32_t steps = 0;
  for (; steps < 100 && self->depth >= 0 && !(aim.stops_at_first && *ways); steps++)
    if (self->words == 1 && !aim.symmetry)
      advance(self, 1, (MixedAim){0, aim.share, false, aim.fraction}, ways);
    else advance(self, self->words, aim, ways);
  return steps * (10 + 3 * self->kinds->count * (2 + self->words));
}

static bool start(MixedSearch *self, const Supply *supply) {
  Level top = {.supply = *supply};
  if (!open_level(self, self->words, &top)) return false;
  while (self->levels.length <= top.left && !failed(context_of(self)))
    PUSH(self, self->levels,
         ((Level){.supply = {NEW(self, Word, self->kinds->count * self->words), {0}}}));
  if (failed(context_of(self))) return false;
  top.supply.free = self->levels.at->supply.free;
  copy_set(top.supply.free, supply->free, self->kinds->count * self->words);
  self->levels.at[0] = top;
  self->turn = 0;
  self->depth = 0;
  return true;
}

bool search_mixed(MixedSearch *self, const Supply *supply, MixedAim aim, uint64_t *ways) {
  BEGIN;
  if (!start(self, supply)) FINISH;
  *ways += !self->levels.at->left && !aim.share.index;
  while (self->levels.at->left && self->depth >= 0 && !(aim.stops_at_first && *ways))
    PAUSE(advance_awhile(self, aim, ways));
  END;
}
