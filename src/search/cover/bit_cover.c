#include "search/cover/bit_cover.h"

static void fill_rows(BitCover *self, const Node *node) {
  const Position *position = node->position;
  int32_t *local = node->workspace->scratch;
  for (int32_t i = 0; i < node->living.length; i++)
    local[node->living.at[i]] = i < self->sets ? i : i - self->sets;
  for (int32_t set = 0; set < self->sets; set++) {
    FOR_EACH (need, list_at(position->adjacent, self->origin[set])) {
      context_of(node)->work += 4;
      if (!position->alive[need]) continue;
      set_bit(BIT_ROW(self->covers, self->need_words, set), local[need]);
      set_bit(BIT_ROW(self->coverers, self->set_words, local[need]), set);
    }
    FOR_EACH (rival, conflicts_of(position->instance, self->origin[set]))
      if (position->alive[rival])
        set_bit(BIT_ROW(self->conflicts, self->set_words, set), local[rival]);
  }
}

BitCover bit_cover_of(const void *owner, const Node *node) {
  BitCover self = {.sets = node->variables.length,
                   .needs = node->living.length - node->variables.length,
                   .origin = node->living.at,
                   .leaves = node->leaves};
  self.set_words = words_for(self.sets);
  self.need_words = words_for(self.needs);
  self.most = (int32_t)weight_allowed(node);
  if (node->aim == EVERY) self.leaves.at = leaves_at(node->leaves, -node->position->value, 0);
  self.leaves.fewest += (int32_t)node->position->value;
  self.covers = NEW(owner, Word, self.sets * self.need_words);
  self.coverers = NEW(owner, Word, self.needs * self.set_words);
  self.conflicts = NEW(owner, Word, self.sets * self.set_words);
  if (self.conflicts) fill_rows(&self, node);
  return self;
}
