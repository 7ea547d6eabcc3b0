/* What the methods for the best score share: the best arrangement so far and a proved bound. The
 * question is settled when the two meet. */
#pragma once

#include "graph/graph.h"
#include "search/techniques.h"

/* A block from NEW. */
typedef struct {
  const Problem *problem;
  const Graph *graph; /* NULL if pieces may attack each other */
  int32_t add;        /* or -1 for any number */
  /* For each cell. They have been divided by their greatest common divisor, and so have the score
   * and the bound, which lets a bound be rounded down further. */
  const int32_t *values;

  Entries best;         /* squares as keys, in any order */
  int64_t score, bound; /* -UNBOUNDED and UNBOUNDED until they are known */
  const char *method;
  int64_t nodes;
  /* While `fit_peacefully` searches, which may be for ever: the work after which it has had a fair
   * try. Otherwise 0. */
  int64_t tried_at;
} Scoring;

/* The two ways in. Each is resumable, and goes on until the question is settled or it has no method
 * left. */
bool score_occupied(Scoring *scoring);
bool score_attacks(Scoring *scoring, NaScore score);

static inline bool is_proved(const Scoring *scoring) { return scoring->score == scoring->bound; }

static inline int32_t value_on(const Scoring *scoring, Square square) {
  return scoring->values[cell_of(scoring->problem->board, square)];
}

/* Starts a new best arrangement, whose squares are then pushed on `best`. False, and nothing
 * changes, unless it is better than the old one. */
bool offer_score(Scoring *scoring, const char *method, int64_t score);

/* Takes a bound on the arrangements that beat the best so far. */
void limit_score(Scoring *scoring, const char *method, int64_t bound);

/* Resumable: fills `best` with any `add` squares whose pieces are at peace, and leaves the score to
 * the caller. Fails as impossible if there are none. */
bool fit_peacefully(Scoring *scoring);

/* Fails as impossible: `add` pieces do not fit. */
bool fail_to_fit(const Scoring *scoring);

/* A question for the search of search/scheduler.h. */
typedef struct {
  const Instance *instance;
  const Techniques *techniques;
  Structure structure;
  const Square *squares; /* of the variables */
  int64_t base;          /* the score of a solution with the value 0 */
} ScoreSearch;

/* Resumable: settles the question. There must be a best arrangement already. */
bool search_for_score(Scoring *scoring, const ScoreSearch *search);
