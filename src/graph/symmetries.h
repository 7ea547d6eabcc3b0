/* The rotations and reflections of the rectangle that leave a problem as it is: its holes, walls,
 * regions and given pieces, and the conflicts or, for a cover, the attacks and the bare squares. */
#pragma once

#include "graph/kinds.h"

/* The flips come first. */
typedef enum { FLIPS_ROWS = 1, FLIPS_COLS = 2, TRANSPOSES = 4, SYMMETRIES = 8 } Symmetry;

enum { LONGEST_ORBIT = 4 };

Square image_of(Board board, Symmetry symmetry, Square square);

static inline int32_t image_of_cell(Board board, Symmetry symmetry, int32_t cell) {
  return cell_of(board, image_of(board, symmetry, square_of_cell(board, cell)));
}

/* What a symmetry leads through from one cell or vertex, before it comes back. */
typedef struct {
  int32_t at[LONGEST_ORBIT], length;
} Orbit;

Orbit orbit_of_cell(Board board, Symmetry symmetry, int32_t cell);

/* The symmetry must be one of the graph's. The identity does not look at the graph. */
Orbit orbit_of_vertex(const Graph *graph, Symmetry symmetry, int32_t vertex);

static inline Span span_of_orbit(const Orbit *orbit) { return (Span){orbit->at, orbit->length}; }

/* Whether no two of an orbit's vertices are in conflict. */
bool is_sound_orbit(const Graph *graph, const Orbit *orbit);

/* The family that a family's lines map to, or -1 if the piece has no such lines. */
int32_t image_of_family(const Shape *shape, Symmetry symmetry, int32_t family);

/* A block from NEW. */
typedef struct {
  Kinds *kinds;
  int32_t order; /* how many there are, with the identity */
  bool has[SYMMETRIES];
} Symmetries;

/* Resumable. `graph` is the problem's, if it is about packing one kind of piece. */
bool find_symmetries(Symmetries *symmetries, const Task *task, const Graph *graph);

/* Burnside's lemma adds up the arrangements that each symmetry fixes. Conjugate ones fix as many,
 * so this gives how many the symmetry stands for: 0 if another does, or if the problem lacks it. */
int32_t class_size(const Symmetries *symmetries, Symmetry symmetry);
