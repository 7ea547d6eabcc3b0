/* How two pieces of one type get in each other's way on a given board. Methods are chosen by this
 * shape, never by a name: `RfF` and `RF` have the same one, as do `Q7` and `Q` on 8 by 8. */
#pragma once

#include "model/piece.h"

/* Onward moves only, each cut to what fits the board. */
typedef struct {
  Board board;
  Piece piece;
  int32_t lines; /* the first moves ride from edge to edge, or right round; rows and columns come
                    first */
} Shape;

void shape_of(Shape *shape, const Piece *piece, Board board);

/* On a board with no walls, `RD` is just a rook. */
void drop_redundant_moves(Shape *shape);

/* Compare with the shape of a piece, in Betza notation, on the same board. */
bool shape_includes(const Shape *shape, const char *betza);
bool shape_within(const Shape *shape, const char *betza);
bool shape_is(const Shape *shape, const char *betza);
