#include "attack/overlaps.h"

#include "base/numbers.h"

enum { MAX_TERMS = 4096 };

/* The landings that two moves share; the range is 0 if there are none. */
static Move shared_landings(Move a, Move b) {
  Move direction = direction_of(a);
  if (!same_step(direction, direction_of(b))) return (Move){0};
  int64_t stride = lcm(stride_of(a), stride_of(b));
  ASSERT(stride > 0);
  int64_t reach = MIN((int64_t)stride_of(a) * a.range, (int64_t)stride_of(b) * b.range);
  if (stride > reach) return (Move){0};
  return (Move){(int32_t)(direction.dr * stride), (int32_t)(direction.dc * stride),
                (int32_t)(reach / stride)};
}

bool without_overlaps(const void *owner, const Piece *piece, SignedMoves *terms) {
  Context *ctx = context_of(owner);
  terms->length = 0;
  for (const Move *move = piece->moves; move < piece->moves + piece->count; move++) {
    if (!move->range || is_redundant(piece, move)) continue;
    for (int32_t i = 0, earlier = terms->length; i < earlier; i++) {
      Move other = terms->at[i].move;
      if (!are_parallel(other, *move)) continue;
      SignedMove shared = {shared_landings(*move, other), -terms->at[i].sign};
      if (shared.move.range) PUSH(owner, *terms, shared);
    }
    PUSH(owner, *terms, ((SignedMove){*move, 1}));
    if (terms->length > MAX_TERMS) return fail(ctx, NA_STATUS_LIMIT, SAY(PAST_OVERLAPS, MAX_TERMS));
  }
  return !failed(ctx);
}
