/* Lists the arrangements of a mixed set, by square and then by kind. It tries each piece in that
 * order, and keeps it if the search can complete it on the later squares. */
#include "list/list.h"

#include "count/mixed_search.h"
#include "place/crowding.h"

typedef struct {
  Lister lister;
  const Kinds *kinds;
  MixedSearch *search;
  Supply *supplies; /* before each choice */
  int32_t *chosen;
  int32_t pieces, depth, vertex;
  uint64_t ways;
  bool is_crowded;
} MixedLister;

static int32_t cells_of(const MixedLister *self) {
  return (int32_t)area_of(self->kinds->problem->board);
}

static void start(MixedLister *self) {
  int32_t kinds = self->kinds->count;
  for (int32_t i = 0; i < kinds; i++)
    self->pieces += MIN(self->kinds->at[i].copies, cells_of(self) + 1);
  Square *squares = NEW(self, Square, cells_of(self) * kinds);
  self->chosen = NEW(self, int32_t, self->pieces);
  self->supplies = NEW(self, Supply, MIN(self->pieces, cells_of(self)) + 2);
  for (int32_t i = 0; self->supplies && i < MIN(self->pieces, cells_of(self)) + 2; i++)
    self->supplies[i] = new_supply(self, self->search);
  for (int32_t i = 0; squares && i < cells_of(self) * kinds; i++)
    squares[i] = square_of_cell(self->kinds->problem->board, i / kinds);
  self->lister.squares = squares;
  self->lister.chosen = (Span){self->chosen, self->pieces};
}

/* Fills the next supply, if the present vertex is free. What is passed over is struck for good. */
static bool tries(MixedLister *self) {
  Supply *supply = &self->supplies[self->depth];
  int32_t kind = self->vertex % self->kinds->count;
  int32_t cell = self->vertex / self->kinds->count;
  Word *free = BIT_ROW(supply->free, words_for(cells_of(self)), kind);
  if (!supply->copies[kind] || !has_bit(free, cell)) return false;
  clear_bit(free, cell);
  place_kind(self->search, supply, kind, cell, supply + 1);
  self->ways = 0;
  return true;
}

static bool list_next(MixedLister *self) {
  BEGIN;
  if (!self->supplies) {
    AWAIT(find_crowding(self->kinds, &self->is_crowded));
    if (self->is_crowded) FINISH;
    AWAIT(prepare_mixed_search(self->search));
    start(self);
    if (!self->pieces || failed(ctx)) FINISH;
  }
  for (;; self->vertex++) {
    while (self->depth == self->pieces || self->vertex >= cells_of(self) * self->kinds->count) {
      if (!self->depth) self->lister.chosen.at = NULL;
      if (!self->depth) FINISH;
      self->vertex = self->chosen[--self->depth] + 1;
    }
    PAUSE(10);
    if (!tries(self)) continue;
    AWAIT(search_mixed(self->search, &self->supplies[self->depth + 1],
                       (MixedAim){.share = {0, 1}, .stops_at_first = true}, &self->ways));
    if (self->ways) self->chosen[self->depth++] = self->vertex;
    if (self->depth == self->pieces) FINISH;
  }
  END;
}

static bool next_mixed(Lister *lister) { return list_next((MixedLister *)lister); }

static void leave_mixed(Lister *lister, int32_t pieces) {
  MixedLister *self = (MixedLister *)lister;
  self->depth = pieces - 1;
  self->vertex = self->chosen[self->depth] + 1;
}

Lister *new_mixed_lister(const void *owner, const Kinds *kinds) {
  MixedLister *self = NEW(owner, MixedLister, 1);
  MixedSearch *search = new_mixed_search(self, kinds);
  if (!search) return NULL;
  *self = (MixedLister){
      .lister = {.next = next_mixed, .leave = leave_mixed}, .kinds = kinds, .search = search};
  return &self->lister;
}
