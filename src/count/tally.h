/* Counts by number of pieces, which multiply as polynomials. */
#pragma once

#include "base/natural.h"
#include "base/resume.h"

/* ways[i] counts the arrangements of fewest + i pieces. It is a block, and owns their digits. */
typedef struct {
  int32_t fewest, most;
  Natural *ways;
} Tally;

Tally new_tally(const void *owner, int64_t fewest, int64_t most);

static inline Natural *ways_of(const Tally *tally, int32_t size) {
  ASSERT(size >= tally->fewest && size <= tally->most);
  return &tally->ways[size - tally->fewest];
}

/* Puts the total in ways[0], as if for no pieces. */
void add_up(Tally *tally);

/* Adds the term so many times, as far as their sizes meet. */
void add_tally(Tally *sum, const Tally *term, int32_t times);

/* Resumable: replaces the product by its product with the factor, for sizes from `fewest` up to
 * `most`. */
bool multiply_tally(const void *owner, Tally *product, const Tally *factor, int64_t fewest,
                    int64_t most);
