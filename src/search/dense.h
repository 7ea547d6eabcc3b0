/* A graph small enough to hold as bit sets, and the plainest searches on one. */
#pragma once

#include "base/bits.h"
#include "base/lists.h"
#include "base/memory.h"

enum { MOST_DENSE = 4096 }; /* vertices */

/* A growing list of vertex sets. A push may move them all. */
typedef struct {
  VECTOR(Word) bits;
  int32_t count;
} Sets;

/* A block from NEW. */
typedef struct {
  int32_t count, words;
  Word *conflicts; /* a row for each vertex */
  Sets *families;  /* partitions into cliques that people have names for */
  int32_t family_count;
  Word *all;
  Word *levels; /* scratch for the searches */
  int64_t work_end;
} Dense;

/* NULL if memory has run out. The caller fills `conflicts`. There is room for one more family. */
Dense *new_dense(const void *owner, int32_t count, const Partition *families, int32_t family_count);

static inline Word *conflicts_in(const Dense *dense, int32_t vertex) {
  return BIT_ROW(dense->conflicts, dense->words, vertex);
}

static inline Word *set_at(const Dense *dense, const Sets *sets, int32_t i) {
  return BIT_ROW(sets->bits.at, dense->words, i);
}

Word *new_set(const void *owner, const Dense *dense);

/* Appends a copy of a set that is not in the list, or an empty one for NULL, and gives it. If
 * memory has run out, that is a scratch set. */
Word *push_set(const void *owner, const Dense *dense, Sets *sets, const Word *set);

/* How many of the family's cliques have a vertex in `among`. */
int32_t count_lines(const Dense *dense, int32_t family, const Word *among);

/* Appends the part that lies in `among` of each of the family's cliques, unless that is empty. */
void push_lines(const void *owner, const Dense *dense, Sets *sets, int32_t family,
                const Word *among);

/* A clique of any family that holds the whole set, or NULL. */
const Word *line_through(const Dense *dense, const Word *set);

/* Takes a vertex and its neighbours out of the set. */
void close_around(const Dense *dense, Word *set, int32_t vertex);

typedef enum { FITS_NOT, FITS, FITS_UNKNOWN } Fits;

/* Whether the set holds an independent set of this size. If so, that is left in `found`. Gives up
 * after a short while. */
Fits fits(Dense *dense, const Word *set, int32_t size, Word *found);

/* Appends the set's maximal cliques. If they are very many, some only; but each vertex is in one.
 */
void list_cliques(const void *owner, Dense *dense, const Word *set, Sets *cliques);
