#include "packing/predictor.h"

/* About a millisecond's work. Short calls also let the engine switch to optimised code early. */
enum { BYTES_A_STEP = 2048 };

static Packed packed;
static uint8_t plain[MOST_BYTES];
static Reader reader;
static uint32_t consumed, unpacked;
/* The four bytes of the code that line up with the interval. */
static uint32_t window;

bool choose_bit(uint32_t middle, bool known) {
  (void)known;
  return window <= middle;
}

void shift_out(uint8_t byte) {
  (void)byte;
  window = window << 8 | packed.code[consumed++];
}

EXPORT void *input(void) { return &packed; }
EXPORT void *output(void) { return plain; }

/* Unpacks a little more of what `pack` made. Returns the output's length once it is whole, else -1.
 */
EXPORT int32_t unpack(void) {
  if (!consumed) start_predictor();
  while (consumed < sizeof window) shift_out(0);
  for (int32_t done = 0; done < BYTES_A_STEP; done++) {
    if (unpacked == packed.length) return (int32_t)unpacked;
    uint8_t byte = packed.by_rank[reader.immediates_left > 0][code_rank(&reader, 0)];
    plain[unpacked++] = byte;
    read_byte(&reader, byte);
  }
  return -1;
}
