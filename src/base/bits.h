/* Bit sets, as arrays of 64-bit words. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/numbers.h"

typedef uint64_t Word;

static inline int32_t words_for(int32_t bits) { return (bits + 63) >> 6; }
static inline bool has_bit(const Word *set, int32_t i) { return set[i >> 6] >> (i & 63) & 1; }
static inline void set_bit(Word *set, int32_t i) { set[i >> 6] |= (Word)1 << (i & 63); }
static inline void clear_bit(Word *set, int32_t i) { set[i >> 6] &= ~((Word)1 << (i & 63)); }
static inline int32_t lowest_bit(Word word) { return __builtin_ctzll(word); }
static inline int32_t bit_count(Word word) { return __builtin_popcountll(word); }

/* The first member from `from` on, or -1. */
static inline int32_t next_bit(const Word *set, int32_t words, int32_t from) {
  int32_t w = from >> 6;
  for (Word mask = ~(Word)0 << (from & 63); w < words; w++) {
    if (set[w] & mask) return w * 64 + lowest_bit(set[w] & mask);
    mask = ~(Word)0;
  }
  return -1;
}

#define FOR_BITS(i, set, words)                                                                    \
  for (int32_t i = next_bit(set, words, 0); (i) >= 0; (i) = next_bit(set, words, (i) + 1))

/* The members of both sets. Each word is read once, on coming to it. It cannot be left by `break`.
 */
#define FOR_COMMON(i, set, other, words)                                                           \
  for (int32_t i##_w = 0, i; i##_w < (words); i##_w++)                                             \
    for (Word i##_rest = (set)[i##_w] & (other)[i##_w];                                            \
         i##_rest && ((i) = i##_w * 64 + lowest_bit(i##_rest), true); i##_rest &= i##_rest - 1)

/* The i-th of a table of sets. */
#define BIT_ROW(rows, words, i) ((rows) + (size_t)(i) * (size_t)(words))

/* Each of the next five changes its first set. */

static inline void copy_set(Word *to, const Word *from, int32_t words) {
  for (int32_t w = 0; w < words; w++) to[w] = from[w];
}

/* Says whether any member is left. */
static inline bool intersect(Word *set, const Word *other, int32_t words) {
  Word any = 0;
  for (int32_t w = 0; w < words; w++) {
    set[w] &= other[w];
    any |= set[w];
  }
  return any;
}

static inline void subtract(Word *set, const Word *other, int32_t words) {
  for (int32_t w = 0; w < words; w++) set[w] &= ~other[w];
}

static inline void unite(Word *set, const Word *other, int32_t words) {
  for (int32_t w = 0; w < words; w++) set[w] |= other[w];
}

static inline void clear_set(Word *set, int32_t words) { subtract(set, set, words); }

/* Adds the numbers from 0 to `count` - 1. */
static inline void fill_set(Word *set, int32_t count) {
  for (int32_t i = 0; i < count; i++) set_bit(set, i);
}

/* How many members two sets have in common. */
static inline int32_t count_common(const Word *set, const Word *other, int32_t words) {
  int32_t count = 0;
  for (int32_t w = 0; w < words; w++) count += bit_count(set[w] & other[w]);
  return count;
}

static inline int32_t count_set(const Word *set, int32_t words) {
  return count_common(set, set, words);
}

static inline bool have_common(const Word *set, const Word *other, int32_t words) {
  for (int32_t w = 0; w < words; w++)
    if (set[w] & other[w]) return true;
  return false;
}

static inline bool is_subset(const Word *set, const Word *other, int32_t words) {
  for (int32_t w = 0; w < words; w++)
    if (set[w] & ~other[w]) return false;
  return true;
}

/* The set must not be empty. */
static inline int32_t random_member(Random *random, const Word *set, int32_t words) {
  int32_t member = -1;
  for (int32_t left = random_below(random, count_set(set, words)); left >= 0; left--)
    member = next_bit(set, words, member + 1);
  return member;
}
