/* A component of a piece that rides two directions and nothing else, seen as a rook's board: the
 * segments of one family are its rows, and those of the other its columns. */
#pragma once

#include "count/counting.h"

typedef struct {
  int32_t lines[2];   /* how many rows and columns */
  Ints line_of[2];    /* for each member */
  int32_t *length[2]; /* of each line */
} RookBoard;

/* NULL if the piece is not of that kind, or memory has run out. Across joined edges, two lines may
 * cross more than once. */
RookBoard *rook_board_of(const void *owner, const Component *component);

bool is_ferrers(const RookBoard *board);

/* Resumable: fills an empty tally, from 0 pieces. `lengths` has one for each row, in any order, and
 * none is above `cols`. Only the sizes from `fewest` come out right. */
bool count_ferrers(const void *owner, Span lengths, int32_t cols, int32_t fewest, Tally *tally);
