/* A validated problem: a board, what stands on it, and the piece to add. */
#pragma once

#include "model/method.h"
#include "model/regions.h"
#include "model/shape.h"

enum { MAX_PIECE_TYPES = 1000, MAX_PIECE_TEXT = 1000 };

/* The problem as the caller wrote it: see NaInput. */
typedef struct {
  double rows, cols, surface, goal, piece;
  const char *pieces;
  uint32_t piece_bytes;
  const int32_t *marks;
  int32_t mark_count;
  RegionList regions;
} Statement;

typedef struct {
  Board board;
  NaGoal goal;
  int32_t type_count;
  Piece *types;
  bool *type_is_given;
  const Piece *piece; /* the one to add, or NULL */
  Shape shape;        /* of that piece */
  /* Every square that is not empty, once and in order. The value is a type, NA_HOLE or NA_WALL. */
  Entries marks;
  int32_t given, holes, walls;
  Regions *regions;
  Features features;
  const bool *is_barred; /* for a cover, or NULL: each cell, if no piece may be added there */
} Problem;

/* Resumable: fills a new Problem. */
bool problem_read(Problem *problem, const Statement *statement);

/* Resumable: fills a new Problem with another, and more marks on its empty squares. */
bool problem_with_marks(Problem *problem, const Problem *base, const Entries *more);

/* The same problem, with this type as the piece to add. NULL if memory has run out. */
Problem *problem_with_piece(const void *owner, const Problem *base, int32_t type);

/* These fail the job unless the problem has what a method needs. */
bool require_piece(const Problem *problem);
bool require_visitable(const Problem *problem);

/* What stands on a square, in the order of MESSAGE_OFF_BOARD. */
typedef enum { THING_PIECE, THING_HOLE, THING_WALL, THING_ATTACKER, THING_SOLUTION } Thing;

bool require_on_board(const Problem *problem, Thing thing, Square square);

/* Whether the piece to add and every given piece are rooks. */
bool are_all_rooks(const Problem *problem);
