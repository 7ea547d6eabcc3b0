#include "base/sort.h"

#include <string.h>

enum { INSERTION_BELOW = 48, DIGIT_BITS = 10, DIGITS = 1 << DIGIT_BITS };

typedef struct {
  Entry *from, *to;
  int32_t done, shift;
  uint64_t varying; /* the key bits that differ somewhere */
  bool disordered;
  int32_t next_place[DIGITS];
} Sort;

void push_entry(const void *owner, Entries *list, uint64_t key, int32_t value) {
  PUSH(owner, *list, ((Entry){key, value}));
}

static void insertion_sort(Entry *items, int32_t count) {
  for (int32_t i = 1; i < count; i++) {
    Entry item = items[i];
    int32_t j = i;
    for (; j && items[j - 1].key > item.key; j--) items[j] = items[j - 1];
    items[j] = item;
  }
}

static void survey(Sort *self, int32_t end) {
  for (int32_t i = self->done; i < end; i++) {
    self->varying |= self->from[i].key ^ self->from[i - 1].key;
    self->disordered |= self->from[i].key < self->from[i - 1].key;
  }
}

static int32_t *place_of(Sort *self, int32_t i) {
  return &self->next_place[self->from[i].key >> self->shift & (DIGITS - 1)];
}

static void counts_to_places(Sort *self) {
  for (int32_t digit = 0, place = 0; digit < DIGITS; digit++) {
    int32_t count = self->next_place[digit];
    self->next_place[digit] = place;
    place += count;
  }
}

static bool radix_sort(const void *owner, Entries *list) {
  FRAME(Sort, owner);
  int32_t count = list->length;
  BEGIN;
  self->from = list->at;
  for (self->done = 1; self->done < count; self->done += CHUNK) {
    survey(self, MIN(count, self->done + CHUNK));
    PAUSE(MIN(count, CHUNK));
  }
  if (!self->disordered) FINISH;
  self->to = NEW(self, Entry, count);
  RETURN_IF_FAILED;
  while (self->varying) {
    self->shift = __builtin_ctzll(self->varying);
    self->varying &= ~((uint64_t)(DIGITS - 1) << self->shift);
    memset(self->next_place, 0, sizeof self->next_place);
    for (self->done = 0; self->done < count; self->done += CHUNK) {
      for (int32_t i = self->done; i < MIN(count, self->done + CHUNK); i++) *place_of(self, i) += 1;
      PAUSE(MIN(count, CHUNK));
    }
    counts_to_places(self);
    for (self->done = 0; self->done < count; self->done += CHUNK) {
      for (int32_t i = self->done; i < MIN(count, self->done + CHUNK); i++)
        self->to[(*place_of(self, i))++] = self->from[i];
      PAUSE(4 * MIN(count, CHUNK));
    }
    SWAP(Entry *, self->from, self->to);
  }
  if (self->from != list->at) memcpy(list->at, self->from, (size_t)count * sizeof(Entry));
  END;
}

bool sort_entries(const void *owner, Entries *list) {
  if (list->length >= INSERTION_BELOW) return radix_sort(owner, list);
  insertion_sort(list->at, list->length);
  return true;
}

bool sort_uniquely(const void *owner, Entries *list) {
  if (!sort_entries(owner, list)) return false;
  int32_t kept = 0;
  for (int32_t i = 0; i < list->length; i++)
    if (!kept || list->at[kept - 1].key != list->at[i].key) list->at[kept++] = list->at[i];
  list->length = kept;
  return true;
}

int32_t lower_bound(const Entries *sorted, uint64_t key) {
  int32_t low = 0;
  for (int32_t high = sorted->length; low < high;) {
    int32_t middle = low + (high - low) / 2;
    if (sorted->at[middle].key < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

const Entry *find_entry(const Entries *sorted, uint64_t key) {
  int32_t i = lower_bound(sorted, key);
  return i < sorted->length && sorted->at[i].key == key ? &sorted->at[i] : NULL;
}
