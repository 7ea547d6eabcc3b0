#include "explain/patches.h"

Patches *new_patches(const void *owner, Dense *dense) {
  Patches *self = NEW(owner, Patches, 1);
  if (!self) return NULL;
  self->dense = dense;
  self->holds = NEW(self, int32_t, 2 * dense->count);
  self->is_member = NEW(self, bool, 2 * dense->count);
  self->members.at = NEW(self, int32_t, 2 * dense->count);
  self->patch = new_set(self, dense);
  self->found = new_set(self, dense);
  self->left = new_set(self, dense);
  return self->left ? self : NULL;
}

/* Sets `patch` to the vertex and the members, and returns what those hold. */
static int32_t gather(Patches *self, int32_t vertex) {
  int32_t holds = 0;
  clear_set(self->patch, self->dense->words);
  set_bit(self->patch, vertex);
  FOR_EACH (unit, span_of(self->members)) {
    if (!self->is_member[unit]) continue;
    unite(self->patch, set_at(self->dense, &self->units, unit), self->dense->words);
    holds += self->holds[unit];
  }
  return holds;
}

static Fits overflows(Patches *self, int32_t vertex) {
  return fits(self->dense, self->patch, gather(self, vertex) + 1, self->found);
}

/* Of the units that the overflowing set touches, the one in which it leaves least room; or -1. */
static int32_t most_squeezed(Patches *self) {
  const Dense *dense = self->dense;
  int32_t best = -1;
  int32_t least = INT32_MAX;
  copy_set(self->left, dense->all, dense->words);
  FOR_BITS (vertex, self->found, dense->words) close_around(dense, self->left, vertex);
  for (int32_t unit = 0; unit < self->units.count; unit++) {
    const Word *set = set_at(dense, &self->units, unit);
    if (!self->holds[unit] || self->is_member[unit] || is_subset(set, self->left, dense->words))
      continue;
    int32_t room = count_common(set, self->left, dense->words);
    if (room >= least) continue;
    least = room;
    best = unit;
  }
  context_of(self)->work += self->units.count * (8 + 2 * dense->words);
  return best;
}

bool absorb(Patches *self, int32_t vertex, int32_t largest) {
  self->members.length = 0;
  for (int32_t unit = 0; unit <= self->units.count; unit++) self->is_member[unit] = false;
  for (Fits more = overflows(self, vertex); more != FITS_NOT; more = overflows(self, vertex)) {
    int32_t unit = more == FITS ? most_squeezed(self) : -1;
    if (unit < 0) return false;
    append(&self->members, unit);
    self->is_member[unit] = true;
  }
  for (int32_t i = self->members.length - 2; i >= 0; i--) {
    self->is_member[self->members.at[i]] = false;
    self->is_member[self->members.at[i]] = overflows(self, vertex) != FITS_NOT;
  }
  self->holds[self->units.count] = gather(self, vertex);
  for (int32_t unit = 0; unit < self->units.count; unit++)
    if (self->is_member[unit]) self->holds[unit] = 0;
  push_set(self, self->dense, &self->units, self->patch);
  return count_set(self->patch, self->dense->words) <= largest;
}
