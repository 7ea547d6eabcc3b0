/* Matching by augmenting paths (Kuhn's method). Each left node in turn searches depth first for a
 * path to a right node with no mate, and flips it. A board is a bipartite graph in one of two ways.
 *
 * By lines, for a piece that rides two directions: the nodes are its lines, an edge is the square
 * where two meet, and the matching is the pieces. With one direction, each square is a right node.
 *
 * By colours: the nodes are the squares, an edge is a conflict, and the matching is the proof.
 *
 * augmenting.c searches, and augmenting_steps.c tells what it does. */
#pragma once

#include "graph/two_colours.h"
#include "steps/teller.h"

/* BY_ROWS is BY_LINES where the lines are whole rows and columns. */
typedef enum { BY_ROWS, BY_LINES, BY_COLOURS } Reading;

typedef struct {
  Task *task;
  Graph *graph;
  Reading reading;
  Lists lines[2];      /* by lines: the vertices of each */
  TwoColours *colours; /* by colours */
  int32_t size;        /* of the matching */

  /* For each right node. Its mate is -1 or a vertex: the piece on it or, by colours, its partner.
   */
  int32_t *mate;
  bool *is_seen;  /* by the search from `root` */
  bool *is_stuck; /* seen by a search that failed */
  Ints seen;

  /* The search. Its vertices lead to a right node and back from one by turns. By colours, the path
   * starts with the root. */
  int32_t root;
  Ints path;
} Augmenting;

static inline int32_t left_of(const Augmenting *self, int32_t vertex) {
  return self->colours ? vertex : self->graph->families[0].of[vertex];
}

static inline int32_t right_of(const Augmenting *self, int32_t vertex) {
  return self->lines[1].items ? self->graph->families[1].of[vertex] : vertex;
}

/* Steps of the search, once it has made them. */
void tell_start(const Augmenting *self);
void tell_root(const Augmenting *self);
void tell_try(const Augmenting *self, int32_t left, int32_t vertex);
void tell_dead_end(const Augmenting *self, int32_t left);
void tell_no_path(const Augmenting *self);
void tell_path(const Augmenting *self);

/* By lines: the steps that put a piece on `path.at[i]`. */
void tell_lift(const Augmenting *self, int32_t i);
void tell_drop(const Augmenting *self, int32_t i);

/* By colours. */
void tell_flip(const Augmenting *self);
void tell_piece(const Augmenting *self, int32_t vertex, bool is_paired);

/* Resumable. Ends on König's proof. */
bool tell_proof(const Augmenting *self);
