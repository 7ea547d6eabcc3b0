/* Any text is either a sound piece or a clean error. */
#include <stdlib.h>
#include <string.h>

#include "harness.h"
#include "model/piece.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *text = calloc(size + 1, 1);
  memcpy(text, data, size);
  Context ctx = {0};
  Piece piece;
  bool is_read = piece_read(&ctx, text, &piece);
  EXPECT(is_read != failed(&ctx) && is_read == !ctx.fault.english[0]);
  for (int32_t i = 0; is_read && i < piece.count; i++) {
    Move move = piece.moves[i];
    EXPECT((move.dr || move.dc) && move.range >= 1 && move.range <= MAX_SIDE);
    EXPECT(piece_range(&piece, move) == move.range);
  }
  free(text);
  return 0;
}
