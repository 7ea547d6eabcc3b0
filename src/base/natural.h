/* Natural numbers of any size. A zeroed Natural is 0, and its digits belong to the `owner` that
 * it is first given. Every operation charges the work meter. */
#pragma once

#include "base/memory.h"

/* Base 2^32, lowest digit first, no leading zeros. */
typedef VECTOR(uint32_t) Natural;

typedef unsigned __int128 Wide;

void natural_set(const void *owner, Natural *n, uint64_t value);

/* n += digits * factor * 2^(32 shift). The digits must not be n's own. */
void natural_add_digits(const void *owner, Natural *n, const uint32_t *digits, int32_t length,
                        uint32_t factor, int32_t shift);

/* n += term * factor */
void natural_add(const void *owner, Natural *n, const Natural *term, uint32_t factor);
void natural_add_small(const void *owner, Natural *n, uint64_t term);
void natural_add_wide(const void *owner, Natural *n, Wide term);

/* n += a * b */
void natural_add_product(const void *owner, Natural *n, const Natural *a, const Natural *b);

/* n -= term, which must not be the larger. */
void natural_subtract(Natural *n, const Natural *term);

void natural_multiply(const void *owner, Natural *n, uint32_t factor);

/* Rounds down, and returns the remainder. */
uint32_t natural_divide(Natural *n, uint32_t divisor);
