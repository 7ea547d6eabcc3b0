/* A cover by a piece that only rides two directions, as a graph: its lines are the vertices, and
 * each square joins the two that cross there. Under a symmetry, an orbit of lines is one line, and
 * an orbit of squares one crossing. */
#pragma once

#include "count/counting.h"

enum { MOST_LINES = 128 };

typedef struct {
  int32_t lines[2];  /* they may be the same */
  bool takes_two[2]; /* taking it puts more than one piece on that line */
  int32_t pieces;    /* in all; 0 if it cannot be taken */
  bool is_need;
} Crossing;

typedef struct {
  int32_t count;
  int32_t family[MOST_LINES]; /* all 0 if the symmetry swaps the two directions */
  int32_t copies[MOST_LINES]; /* the lines in its orbit */
  VECTOR(Crossing) crossings;
} LineGraph;

/* NULL if the piece is of another kind, there are too many lines, or memory has run out. */
LineGraph *new_line_graph(const void *owner, const Component *component);
