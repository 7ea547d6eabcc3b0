/* The deductions that people make, toward a given number of pieces.
 *
 * A family is tight when it has just as many cliques with an open vertex as there are pieces to
 * place, so that each needs one. Its cliques are called lines here. */
#pragma once

#include "search/dense.h"

typedef enum {
  STUCK,    /* none of the others applies */
  DEAD_END, /* a family has too few lines left */
  SINGLE,   /* a line has one vertex left, which takes a piece */
  BLOCKING, /* a piece on a target would leave a line no vertex */
  CONFINED  /* some lines lie within as many of another family, so those have no piece to spare */
} Reason;

enum { MOST_CONFINED = 64 }; /* pieces, for CONFINED to be tried */

/* A block from new_logic. */
typedef struct {
  const Dense *dense;
  Word *open;
  int32_t left; /* pieces to place */

  /* The last deduction. */
  Word *targets;
  int32_t families[2]; /* the second only for CONFINED */
  Word *lines[2];      /* those of each that it is about */

  bool *is_tight;
  int32_t *second_line; /* scratch, for each vertex */
  Word *spare, *saved;
} Logic;

/* NULL if memory has run out. */
Logic *new_logic(const void *owner, const Dense *dense);

/* Finds the easiest deduction, and changes nothing. */
Reason deduce(Logic *self);

/* Closes vertices until nothing follows or `watched` is closed; -1 is never. CONFINED is beyond
 * NA_LEVEL_EASY. False at a dead end. A puzzle is solved when only `left` vertices are open. */
bool follow(Logic *self, NaLevel level, int32_t watched);

/* Whether a piece on this vertex leads to a dead end by easy deductions. Changes nothing. */
bool is_refuted(Logic *self, int32_t vertex);
