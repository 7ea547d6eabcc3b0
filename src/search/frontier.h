/* A dynamic programme along a row of stages, at each of which a piece is taken or not. A state is
 * one word: all that the stages so far mean for those to come. It holds the ways for each number of
 * pieces that can still lead to a wanted total. Gives way if a layer would pass a fixed size, which
 * does not depend on the machine: shares of a count must agree on the method. */
#pragma once

#include "base/bits.h"
#include "base/lists.h"
#include "base/natural.h"

typedef struct {
  Word barred_by; /* the bits that must be clear for the stage to be taken */
  Word sets;      /* the bits that taking it sets */
  Word required;  /* the bits that must be set after the stage, taken or not */
  Word expires;   /* the bits that mean nothing after it */
  int32_t pieces; /* that taking it adds */
  int32_t room;   /* at most this many pieces fit on the later stages */
} Stage;

/* A bound on the pieces so far, just after a stage: `allowance` plus the `dual` value of each bit
 * that is set, in units of 2 to the minus DUAL_BITS. */
enum { DUAL_BITS = 12 };
typedef struct {
  int32_t allowance;
  int16_t dual[64];
} DualBound;

typedef enum { EVERY_SIZE, SUM_ONLY, LARGEST_ONLY, SMALLEST_ONLY } Sizes;

/* For rules that a Stage's masks cannot say: changes the state as the stage is taken or left. False
 * if that is not allowed. */
typedef bool Transition(const void *rules, int32_t place, Word *bits, bool is_taken);

typedef struct {
  Stage *stages;          /* a block, or NULL if no plan could be made */
  DualBound *dual_bounds; /* one for each stage, or NULL */
  int32_t length;
  int32_t fewest, most;
  Sizes sizes;
  /* One best arrangement is wanted, and no count. It has the fewest `pieces` for SMALLEST_ONLY, and
   * otherwise the most, whose sum may then be of any size. */
  bool traces;
  Transition *transition; /* or NULL. The masks are then 0 */
  const void *rules;
} FrontierPlan;

typedef struct Frontier Frontier;

/* It takes over the block of stages. NULL if there is none, or memory has run out. */
Frontier *new_frontier(const void *owner, FrontierPlan plan);

/* Resumable. */
bool run_frontier(Frontier *self);

int32_t stages_passed(const Frontier *self);

/* False if it has not ended, or gave way. */
bool has_passed_all(const Frontier *self);

/* Once it has ended: adds the ways for k pieces to ways[k - fewest], which is a block. With
 * SUM_ONLY, all go to ways[0]. False if it gave way. */
bool add_frontier_ways(const Frontier *self, Natural *ways);

/* After the last stage: `item_at[stage]` for the stages that a best arrangement takes; `at` is NULL
 * if there is none.
 */
Span traced_items(Frontier *self, const int32_t *item_at);

/* Hands out the bits of a state. */
typedef struct {
  Word in_use;
  bool overflowed;
} BitPool;

static inline Word claim_bit(BitPool *pool) {
  Word bit = ~pool->in_use & (pool->in_use + 1);
  pool->overflowed |= !bit;
  pool->in_use |= bit;
  return bit;
}
