/* What casting the given pieces' rays on a flat board leaves for coverage.c to count. */
#pragma once

#include "model/problem.h"

/* `move.range` squares, the first at `start`, along an onward step. */
typedef struct {
  Square start;
  Move move;
} Run;

typedef VECTOR(Run) Runs;

/* They may overlap, and runs may also cover holes, walls and pieces. */
typedef struct {
  Runs runs;
  Entries landings;
} Cast;

typedef struct {
  uint64_t key; /* the line_key of the start */
  Run run;
} Segment;

/* A family: the runs in one direction. */
typedef struct {
  Board board;
  Move step;
  VECTOR(Segment) segments;
  int64_t squares;
} Segments;

/* Resumable: gathers the runs with this direction. Runs of different strides are first split into
 * runs of the least common stride. */
bool gather_segments(Segments *family, Board board, const Runs *runs, Move direction);

bool segments_cover(const Segments *family, Square square);

static inline bool has_unit_step(const Segments *family) {
  return family->step.dr <= 1 && ABS(family->step.dc) <= 1;
}

/* Resumable: takes the crossings away from `*count`. */
bool subtract_crossings(const void *owner, const Segments *first, const Segments *second,
                        int64_t *count);

/* Resumable: sets `*attacked`. */
bool count_coverage(Cast *cast, const Problem *problem, int64_t *attacked);
