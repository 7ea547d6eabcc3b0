#include "puzzle/draft.h"

Draft *new_draft(const void *owner, Dense *dense, Board board, NaClues clues) {
  Draft *self = NEW(owner, Draft, 1);
  if (!self) return NULL;
  *self = (Draft){.dense = dense, .board = board, .clues = clues, .lines = dense->family_count};
  self->parts = &dense->families[self->lines];
  self->logic = new_logic(self, dense);
  self->solution.at = NEW(self, int32_t, dense->count);
  self->part_of = NEW(self, int32_t, dense->count);
  self->order = NEW(self, int32_t, dense->count);
  self->open = new_set(self, dense);
  self->fresh = new_set(self, dense);
  self->spare = new_set(self, dense);
  self->attacks = NEW(self, Word, dense->count * dense->words);
  if (!self->attacks) return NULL;
  copy_set(self->attacks, dense->conflicts, dense->count * dense->words);
  return self;
}

void shuffle(Draft *self, int32_t count) {
  for (int32_t i = 0; i < count; i++) {
    int32_t other = random_below(&self->random, i + 1);
    self->order[i] = self->order[other];
    self->order[other] = i;
  }
}

static Word *part_at(const Draft *self, int32_t part) {
  return set_at(self->dense, self->parts, part);
}

static const Word *attacks_of(const Draft *self, int32_t vertex) {
  return BIT_ROW(self->attacks, self->dense->words, vertex);
}

/* The squares of a region are all in conflict. */
static void join_or_leave(Draft *self, int32_t vertex, int32_t part, bool joins) {
  const Dense *dense = self->dense;
  Word *members = part_at(self, part);
  clear_bit(members, vertex);
  copy_set(conflicts_in(dense, vertex), attacks_of(self, vertex), dense->words);
  FOR_BITS (other, members, self->clues == NA_CLUES_REGIONS ? dense->words : 0) {
    if (joins) set_bit(conflicts_in(dense, vertex), other);
    (joins || has_bit(attacks_of(self, other), vertex) ? set_bit : clear_bit)(
        conflicts_in(dense, other), vertex);
    context_of(self)->work += 20;
  }
  if (joins) set_bit(members, vertex);
  (joins ? set_bit : clear_bit)(self->open, vertex);
}

void assign(Draft *self, int32_t vertex, int32_t part) {
  if (self->part_of[vertex] >= 0) join_or_leave(self, vertex, self->part_of[vertex], false);
  if (part >= 0) join_or_leave(self, vertex, part, true);
  self->part_of[vertex] = part;
}

void start_draft(Draft *self) {
  Dense *dense = self->dense;
  self->uses_parts = true;
  for (int32_t i = 0; self->clues != NA_CLUES_REGIONS && i < self->lines; i++)
    self->uses_parts &= dense->families[i].count > self->solution.length;
  dense->family_count = self->lines + self->uses_parts;
  copy_set(dense->conflicts, self->attacks, dense->count * dense->words);
  clear_set(self->open, dense->words);
  for (int32_t vertex = 0; vertex < dense->count; vertex++) self->part_of[vertex] = -1;
  self->parts->count = 0;
  self->to_place = self->clues == NA_CLUES_GIVEN ? 0 : self->solution.length;
  for (int32_t i = 0; i < self->solution.length; i++) push_set(dense, dense, self->parts, NULL);
  for (int32_t i = 0; i < self->to_place && !failed(context_of(self)); i++)
    assign(self, self->solution.at[i], i);
}

static void start_logic(Draft *self) {
  copy_set(self->logic->open, self->open, self->dense->words);
  self->logic->left = self->to_place;
}

/* Whether reasoning closes all the `fresh` squares. Only they are ever supposed. */
static bool closes_fresh(Draft *self) {
  Logic *logic = self->logic;
  int32_t words = self->dense->words;
  start_logic(self);
  for (bool is_stuck = false; !is_stuck;) {
    is_stuck = true;
    FOR_BITS (vertex, self->fresh, words) {
      follow(logic, self->level, vertex);
      if (!has_bit(logic->open, vertex) || self->level < NA_LEVEL_HARD ||
          !is_refuted(logic, vertex))
        continue;
      clear_bit(logic->open, vertex);
      is_stuck = false;
    }
  }
  return !have_common(self->fresh, logic->open, words);
}

bool is_closed_again(Draft *self, int32_t vertex) {
  clear_set(self->fresh, self->dense->words);
  set_bit(self->fresh, vertex);
  return closes_fresh(self);
}

/* Gives the square to the smallest group that it is all in conflict with. False if there is none.
 */
static bool join_group(Draft *self, int32_t vertex) {
  int32_t best = -1;
  for (int32_t part = 0; part < self->parts->count; part++) {
    bool may_join = size_of_part(self, part) &&
                    (!self->uses_parts ||
                     is_subset(part_at(self, part), attacks_of(self, vertex), self->dense->words));
    if (may_join && (best < 0 || size_of_part(self, part) < size_of_part(self, best))) best = part;
  }
  context_of(self)->work += 40 * self->parts->count;
  assign(self, vertex, best);
  return best >= 0;
}

void fill_hole(Draft *self, int32_t vertex) {
  if (self->part_of[vertex] < 0 && join_group(self, vertex) && !is_closed_again(self, vertex))
    assign(self, vertex, -1);
}

void take_up_given(Draft *self, int32_t piece) {
  const Dense *dense = self->dense;
  assign(self, self->solution.at[piece], piece);
  self->to_place++;
  copy_set(self->fresh, dense->all, dense->words);
  subtract(self->fresh, self->open, dense->words);
  FOR_EACH (vertex, span_of(self->solution))
    if (self->part_of[vertex] < 0) close_around(dense, self->fresh, vertex);
  bool holds = true;
  FOR_BITS (vertex, self->fresh, dense->words) holds &= join_group(self, vertex);
  if (holds && closes_fresh(self)) return;
  set_bit(self->fresh, self->solution.at[piece]);
  FOR_BITS (vertex, self->fresh, dense->words) assign(self, vertex, -1);
  self->to_place--;
}

NaLevel grade(Draft *self) {
  NaLevel level = NA_LEVEL_EASY;
  for (start_logic(self); level < NA_LEVEL_HARD; level++)
    if (follow(self->logic, level, -1) &&
        count_set(self->logic->open, self->dense->words) == self->to_place)
      break;
  return level;
}
