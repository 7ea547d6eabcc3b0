/* The kinds of piece that are to be added, and how they get in each other's way. As with one kind,
 * added pieces never shield each other. */
#pragma once

#include "attack/grid.h"
#include "graph/graph.h"

enum { MOST_KINDS = 32 };

typedef struct {
  const Piece *piece;
  int32_t copies;
  const Graph *graph; /* for its free squares; NULL for a cover */
} Kind;

/* A block from NEW. */
typedef struct {
  const Problem *problem;
  Grid *grid;
  int32_t count;
  Kind at[MOST_KINDS];
} Kinds;

/* If NA_ADD_SET has copies of one kind only, makes the task one about a number of that piece, and
 * gives the kind. Otherwise it gives -1. */
int32_t simplify_set(Task *task);

/* Resumable: those of NA_ADD_SET, or else the problem's piece. `graph` is the problem's, or NULL.
 */
bool gather_kinds(Kinds *kinds, const Task *task, const Graph *graph);

/* Whether a piece of this kind could stand on the cell. */
static inline bool is_free_for(const Kinds *kinds, int32_t kind, int32_t cell) {
  const Graph *graph = kinds->at[kind].graph;
  return graph ? graph->vertex_at[cell] >= 0 : kinds->grid->content[cell] >= EMPTY;
}
