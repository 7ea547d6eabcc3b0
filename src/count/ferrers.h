/* Rook polynomials of Ferrers boards, whose rows each include the shorter ones. Each colour of a
 * square board is one for bishops. Taking the rows from the shortest, the k-th piece in a row of
 * length L has L - (k - 1) squares to choose from. */
#pragma once

#include "count/rook_board.h"

bool is_ferrers(const RookBoard *board);

/* Resumable: fills an empty tally, from 0 pieces. `lengths` has one for each row, in any order, and
 * none is above `cols`. Only the sizes from `fewest` come out right. */
bool count_ferrers(const void *owner, Span lengths, int32_t cols, int32_t fewest, Tally *tally);
