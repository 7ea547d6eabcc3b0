/* Compresses a WebAssembly module by context mixing, after Matt Mahoney's PAQ: each context
 * remembers how the next bit went before, and a learnt weighted sum of what they say drives an
 * arithmetic coder. Knowing where instructions begin is what beats deflate. Any bytes can be
 * packed, only less well.
 *
 * This folder is no part of the solver. It makes two small modules, one that packs in the build and
 * one that unpacks in the browser. An instance of either does its job once. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define EXPORT __attribute__((used, visibility("default")))

enum { MOST_BYTES = 1 << 20 };

typedef struct {
  uint32_t length;
  /* Opcodes, and then the bytes of immediates, commonest first. What is coded is a byte's rank. */
  uint8_t by_rank[2][256];
  uint8_t code[MOST_BYTES];
} Packed;

/* Where a reader of instructions stands. It starts zeroed. */
typedef struct {
  /* The last four, a byte each. */
  uint32_t opcodes;
  /* Hashes of the last whole instruction, and of this one so far. */
  uint32_t previous, partial;
  int32_t immediates_left;
} Reader;

void read_byte(Reader *reader, uint8_t byte);

/* The numbers that the bits so far leave open, less the leading bytes that they all share. */
typedef struct {
  uint32_t low, high;
} Interval;

/* Returns the interval that is left when all is coded. */
const Interval *start_predictor(void);

/* Codes one rank and returns it. An unpacker, which does not know it yet, passes any. */
int32_t code_rank(const Reader *reader, int32_t rank);

/* Each module defines these two. Numbers up to `middle` stand for a one. */
bool choose_bit(uint32_t middle, bool known);
void shift_out(uint8_t byte);
