#include <stddef.h>

#include "packing/predictor.h"

static uint8_t plain[MOST_BYTES];
static Packed packed;
static uint32_t written;
static uint8_t rank_of[2][256];

bool choose_bit(uint32_t middle, bool known) {
  (void)middle;
  return known;
}

/* What does not fit is counted, but not kept. */
void shift_out(uint8_t byte) {
  if (written < MOST_BYTES) packed.code[written] = byte;
  written++;
}

static void rank_bytes(void) {
  uint32_t uses[2][256] = {0};
  Reader reader = {0};
  for (uint32_t at = 0; at < packed.length; at++) {
    uses[reader.immediates_left > 0][plain[at]]++;
    read_byte(&reader, plain[at]);
  }
  for (int32_t kind = 0; kind < 2; kind++)
    for (int32_t byte = 0; byte < 256; byte++) {
      const uint32_t *used = uses[kind];
      for (int32_t other = 0; other < 256; other++)
        rank_of[kind][byte] +=
            used[other] > used[byte] || (used[other] == used[byte] && other < byte);
      packed.by_rank[kind][rank_of[kind][byte]] = byte;
    }
}

EXPORT void *input(void) { return plain; }
EXPORT void *output(void) { return &packed; }

/* Packs that many bytes of the input. Returns the output's length, or 0 if either is too long. */
EXPORT uint32_t pack(uint32_t length) {
  if (length > MOST_BYTES) return 0;
  packed.length = length;
  rank_bytes();
  const Interval *interval = start_predictor();
  Reader reader = {0};
  for (uint32_t at = 0; at < length; at++) {
    code_rank(&reader, rank_of[reader.immediates_left > 0][plain[at]]);
    read_byte(&reader, plain[at]);
  }
  for (int32_t shift = 24; shift >= 0; shift -= 8) shift_out(interval->low >> shift);
  return written > MOST_BYTES ? 0 : offsetof(Packed, code) + written;
}
