/* The start of the score of occupied squares. The richest squares give a first arrangement and a
 * bound, and show which squares are too poor to matter. */
#pragma once

#include "best/scoring.h"

/* The squares that do matter: a better arrangement exists only if there is one among them. A block
 * from NEW. */
typedef struct {
  const Graph *graph;
  int32_t *weight; /* each vertex's value */
  bool are_equal;
} Shortlist;

/* Resumable. Fills the shortlist, unless the question is settled already. */
bool start_with_richest(Scoring *scoring, Shortlist *shortlist);
