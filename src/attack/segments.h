/* The runs in one direction, as sorted segments that do not overlap. */
#pragma once

#include "attack/cast.h"

typedef struct {
  uint64_t key; /* the line_key of the start */
  Run run;
} Segment;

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
