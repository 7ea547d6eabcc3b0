/* A puzzle in the making, which always has one solution and can be solved by reasoning.
 *
 * It starts with nothing left to choose, and squares are opened, or change regions, one at a time.
 * A square may do so if reasoning then closes it, since what is left lies within a puzzle that has
 * been solved. Each open square belongs to one piece's part: its region or, where no lines need a
 * piece each, a group. */
#pragma once

#include "base/numbers.h"
#include "graph/graph.h"
#include "puzzle/logic.h"

/* A block from new_draft. The vertices are the cells of an empty board. */
typedef struct {
  Dense *dense;
  Logic *logic;
  Board board;
  NaClues clues;
  NaLevel level;
  Random random;

  Ints solution;    /* part i is around its i-th piece */
  int32_t to_place; /* how many of those are not given */
  Word *open;
  Sets *parts;
  int32_t *part_of; /* -1 for a closed square */
  bool uses_parts;
  int32_t lines; /* the graph's own families */
  Word *attacks; /* its own conflicts, without the regions' */
  Word *fresh, *spare;
  int32_t *order;
} Draft;

/* NULL if memory has run out. */
Draft *new_draft(const void *owner, Dense *dense, Board board, NaClues clues);

/* Starts again from `solution`. With NA_CLUES_GIVEN, all its pieces are given. */
void start_draft(Draft *self);

/* Puts 0 to count - 1 in `order`, at random. */
void shuffle(Draft *self, int32_t count);

/* Moves a square to a part, or with -1 closes it. */
void assign(Draft *self, int32_t vertex, int32_t part);

/* Whether reasoning closes this square. */
bool is_closed_again(Draft *self, int32_t vertex);

/* These take a clue away, if the draft can do without it. */
void fill_hole(Draft *self, int32_t vertex);
void take_up_given(Draft *self, int32_t piece);

static inline int32_t size_of_part(const Draft *self, int32_t part) {
  return count_set(set_at(self->dense, self->parts, part), self->dense->words);
}

/* The deepest reasoning that the draft needs. */
NaLevel grade(Draft *self);

/* False if the background is cut in two, or leaves its piece a choice. */
bool lay_background(Draft *draft);

/* Perhaps moves a random square to a region beside it, and says whether it did. */
bool shift_border(Draft *draft);
