/* Small integer helpers, and a seeded generator that gives the same numbers on every platform. */
#pragma once

#include <stdint.h>

/* The largest whole number up to which a double holds them all. */
#define LARGEST_EXACT ((int64_t)1 << 53)

static inline int64_t gcd(int64_t a, int64_t b) {
  while (b) {
    int64_t rest = a % b;
    a = b;
    b = rest;
  }
  return a < 0 ? -a : a;
}

/* The divisor must be positive. */
static inline int64_t floor_divide(int64_t a, int64_t divisor) {
  return a / divisor - (a % divisor < 0);
}

static inline int64_t lcm(int64_t a, int64_t b) { return a / gcd(a, b) * b; }

/* Times 2^64 over the golden ratio, which puts near numbers far apart. */
static inline uint64_t stirred(uint64_t key) { return key * 0x9E3779B97F4A7C15U; }

/* Fibonacci hashing, to `bits` bits, from 1 to 32. */
static inline uint32_t hash_bits(uint64_t key, int32_t bits) {
  return (uint32_t)(stirred(key) >> (64 - bits));
}

/* How many bits index a hash table that `count` keys leave at least half empty. */
static inline int32_t table_bits(int64_t count) {
  return 65 - __builtin_clzll((uint64_t)count | 1);
}

/* A linear congruential generator with Knuth's MMIX constants. Any state is a valid seed. */
typedef uint64_t Random;

static inline int32_t random_below(Random *state, int32_t bound) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (int32_t)((*state >> 32) * (uint64_t)bound >> 32);
}
