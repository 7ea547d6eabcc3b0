/* 128-bit vectors of eight 16-bit or four 32-bit elements. `wide` chooses, and is a constant
 * wherever these are inlined. The WebAssembly build uses its SIMD instructions; native builds use
 * loops. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#define INLINE static inline __attribute__((always_inline))

typedef uint32_t Vector __attribute__((vector_size(16)));
typedef uint16_t NarrowVector __attribute__((vector_size(16)));

INLINE Vector load_vector(const uint8_t *from) {
  Vector vector;
  memcpy(&vector, from, sizeof vector);
  return vector;
}

INLINE Vector splat(uint32_t value, bool wide) {
  return (Vector){0} + (wide ? value : (value & 0xFFFF) * 0x10001);
}

INLINE Vector negated(Vector a, bool wide) { return wide ? -a : (Vector)(-(NarrowVector)a); }
INLINE Vector shifted_up(Vector a, int by, bool wide) {
  return wide ? a << by : (Vector)((NarrowVector)a << by);
}
INLINE Vector shifted_down(Vector a, int by, bool wide) {
  return wide ? a >> by : (Vector)((NarrowVector)a >> by);
}

/* All ones in each element that is the same in both. */
INLINE Vector where_equal(Vector a, Vector b, bool wide) {
  return wide ? (Vector)(a == b) : (Vector)((NarrowVector)a == (NarrowVector)b);
}
INLINE Vector where_zero(Vector a, bool wide) { return where_equal(a, (Vector){0}, wide); }

/* A bit for each element that is 0. */
INLINE uint32_t zero_elements(Vector a, bool wide) {
#ifdef __wasm_simd128__
  v128_t zero = (v128_t)where_zero(a, wide);
  return wide ? wasm_i32x4_bitmask(zero) : wasm_i16x8_bitmask(zero);
#else
  uint32_t bits = 0;
  for (int i = 0; i < (wide ? 4 : 8); i++)
    bits |= (uint32_t) !(wide ? a[i] : ((NarrowVector)a)[i]) << i;
  return bits;
#endif
}

/* Stores 16 bytes, byte i being byte order[i] of `a`. */
INLINE void store_shuffled(uint8_t *to, Vector a, Vector order) {
#ifdef __wasm_simd128__
  wasm_v128_store(to, wasm_i8x16_swizzle((v128_t)a, (v128_t)order));
#else
  for (int i = 0; i < 16; i++) to[i] = ((const uint8_t *)&a)[((const uint8_t *)&order)[i]];
#endif
}
