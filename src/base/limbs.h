/* Counts of a fixed number of 64-bit limbs, lowest first, for the tables of dynamic programmes. */
#pragma once

#include "base/natural.h"

/* sum += term, where the term may be the narrower. Returns the carry out. */
static inline bool add_limbs(uint64_t *sum, int32_t sum_limbs, const uint64_t *term,
                             int32_t term_limbs) {
  bool carry = false;
  for (int32_t i = 0; i < sum_limbs; i++) {
    uint64_t addend = i < term_limbs ? term[i] : 0;
    uint64_t total = sum[i] + addend + carry;
    carry = total < addend || (carry && total == addend);
    sum[i] = total;
  }
  return carry;
}

static inline void natural_add_limbs(const void *owner, Natural *n, const uint64_t *limbs,
                                     int32_t count) {
  for (int32_t i = 0; i < count; i++) {
    uint32_t digits[] = {(uint32_t)limbs[i], (uint32_t)(limbs[i] >> 32)};
    if (limbs[i]) natural_add_digits(owner, n, digits, 2, 1, 2 * i);
  }
}
