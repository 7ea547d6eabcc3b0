#include "base/natural.h"

static void trim(Natural *n) {
  while (n->length && !n->at[n->length - 1]) n->length--;
}

void natural_set(const void *owner, Natural *n, uint64_t value) {
  n->length = 0;
  natural_add_small(owner, n, value);
}

void natural_add_digits(const void *owner, Natural *n, const uint32_t *digits, int32_t length,
                        uint32_t factor, int32_t shift) {
  if (!length || !factor) return;
  int32_t longest = MAX(n->length, length + shift + 1) + 1;
  if (!RESERVE(owner, *n, longest)) return;
  while (n->length < longest) n->at[n->length++] = 0;
  uint32_t *sum = n->at + shift;
  uint64_t carry = 0;
  for (int32_t i = 0; i < length; i++, carry >>= 32) {
    carry += (uint64_t)digits[i] * factor + sum[i];
    sum[i] = (uint32_t)carry;
  }
  for (int32_t i = length; carry; i++, carry >>= 32) {
    carry += sum[i];
    sum[i] = (uint32_t)carry;
  }
  trim(n);
  context_of(owner)->work += length + 8;
}

void natural_add(const void *owner, Natural *n, const Natural *term, uint32_t factor) {
  natural_add_digits(owner, n, term->at, term->length, factor, 0);
}

void natural_add_small(const void *owner, Natural *n, uint64_t term) {
  uint32_t digits[] = {(uint32_t)term, (uint32_t)(term >> 32)};
  natural_add_digits(owner, n, digits, 2, 1, 0);
}

void natural_add_wide(const void *owner, Natural *n, Wide term) {
  uint32_t digits[] = {(uint32_t)term, (uint32_t)(term >> 32), (uint32_t)(term >> 64),
                       (uint32_t)(term >> 96)};
  natural_add_digits(owner, n, digits, LENGTH(digits), 1, 0);
}

void natural_add_product(const void *owner, Natural *n, const Natural *a, const Natural *b) {
  const Natural *longer = a->length > b->length ? a : b;
  const Natural *shorter = longer == a ? b : a;
  for (int32_t i = 0; i < shorter->length; i++)
    natural_add_digits(owner, n, longer->at, longer->length, shorter->at[i], i);
}

void natural_subtract(Natural *n, const Natural *term) {
  uint64_t borrow = 0;
  for (int32_t i = 0; i < n->length; i++) {
    uint64_t digit = n->at[i] - borrow - (i < term->length ? term->at[i] : 0);
    n->at[i] = (uint32_t)digit;
    borrow = digit >> 63;
  }
  ASSERT(!borrow || failed(context_of(n->at)));
  trim(n);
}

void natural_multiply(const void *owner, Natural *n, uint32_t factor) {
  uint64_t carry = 0;
  for (int32_t i = 0; i < n->length; i++, carry >>= 32) {
    carry += (uint64_t)n->at[i] * factor;
    n->at[i] = (uint32_t)carry;
  }
  PUSH(owner, *n, (uint32_t)carry);
  trim(n);
  context_of(owner)->work += n->length + 8;
}

uint32_t natural_divide(Natural *n, uint32_t divisor) {
  uint64_t rest = 0;
  if (n->length) context_of(n->at)->work += 12 * (int64_t)n->length;
  for (int32_t i = n->length - 1; i >= 0; i--) {
    rest = rest << 32 | n->at[i];
    n->at[i] = (uint32_t)(rest / divisor);
    rest %= divisor;
  }
  trim(n);
  return (uint32_t)rest;
}
