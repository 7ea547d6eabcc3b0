/* A dynamic programme along a row of stops, at each of which a piece is taken or not. A state is
 * one word: all that the stops so far mean for those to come. It holds the ways for each number of
 * pieces that can still lead to a wanted total. Gives way if a layer would pass a fixed size, which
 * does not depend on the machine: shares of a count must agree on the method. */
#pragma once

#include "base/bits.h"
#include "base/lists.h"
#include "base/natural.h"

typedef struct {
  Word needs;     /* a piece here needs these bits clear, */
  Word sets;      /* and sets these */
  Word requires;  /* then these must be set, */
  Word expires;   /* and these mean nothing more */
  int32_t pieces; /* that taking it adds */
  int32_t room;   /* at most this many pieces fit on the later stops */
} Stop;

/* A bound on the pieces so far, just after a stop: the allowance plus the worth of each bit that is
 * set, in units of 2 to the minus WORTH_BITS. */
enum { WORTH_BITS = 12 };
typedef struct {
  int32_t allowance;
  int16_t worth[64];
} Budget;

typedef enum { EVERY_SIZE, SUM_ONLY, LARGEST_ONLY, SMALLEST_ONLY } Sizes;

typedef struct {
  const Stop *stops;
  const Budget *budgets; /* one for each stop, or NULL */
  int32_t length;
  int32_t fewest, most;
  Sizes sizes;
  bool traces; /* one best arrangement is wanted, and no count */
} Course;

typedef struct Frontier Frontier;

/* NULL if memory has run out. */
Frontier *new_frontier(const void *owner, Course course);

/* Resumable. */
bool run_frontier(Frontier *self);

/* How many stops it has passed. If it has ended short of the last, it gave way. */
int32_t frontier_place(const Frontier *self);

/* After the last stop: adds the ways for k pieces to ways[k - fewest], which is a block. With
 * SUM_ONLY, all go to ways[0]. */
void add_frontier_ways(const Frontier *self, Natural *ways);

/* After the last stop: the stops of a best arrangement; `at` is NULL if there is none. */
Span traced_stops(Frontier *self);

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
