#include "base/bits.h"

void copy_set(Word *to, const Word *from, int32_t words) {
  for (int32_t w = 0; w < words; w++) to[w] = from[w];
}

bool intersect(Word *set, const Word *other, int32_t words) {
  Word any = 0;
  for (int32_t w = 0; w < words; w++) {
    set[w] &= other[w];
    any |= set[w];
  }
  return any;
}

void subtract(Word *set, const Word *other, int32_t words) {
  for (int32_t w = 0; w < words; w++) set[w] &= ~other[w];
}

void unite(Word *set, const Word *other, int32_t words) {
  for (int32_t w = 0; w < words; w++) set[w] |= other[w];
}

void clear_set(Word *set, int32_t words) { subtract(set, set, words); }

int32_t count_common(const Word *set, const Word *other, int32_t words) {
  int32_t count = 0;
  for (int32_t w = 0; w < words; w++) count += bit_count(set[w] & other[w]);
  return count;
}

bool is_subset(const Word *set, const Word *other, int32_t words) {
  for (int32_t w = 0; w < words; w++)
    if (set[w] & ~other[w]) return false;
  return true;
}

int32_t random_member(Random *random, const Word *set, int32_t words) {
  int32_t member = -1;
  for (int32_t left = random_below(random, count_set(set, words)); left >= 0; left--)
    member = next_bit(set, words, member + 1);
  return member;
}
