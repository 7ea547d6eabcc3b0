/* Looks for an independent set of a given size where the graph has some partitions into cliques,
 * and nearly every clique of one of them must be filled. The cliques are called lines here: they
 * are rows, columns, regions and the like.
 *
 * A depth-first search on bit sets. It branches on the line with the fewest free vertices per past
 * failure, takes a vertex of it or strikes that vertex, and fails when a family has fewer lines
 * with a free vertex than there are vertices still to take. Restarts keep the blame, and so move
 * the troublesome lines to the top. */
#pragma once

#include "base/bits.h"
#include "base/lists.h"

/* Its bit sets take the square of this. */
enum { MOST_FOR_FILLING = 12000, MOST_FAMILIES = 6 };

typedef struct {
  int32_t count;
  Partition at[MOST_FAMILIES];
} Families;

typedef struct Filling Filling;

typedef enum { FILLING_GOES_ON, FILLING_FOUND, FILLING_EXHAUSTED } FillingStatus;

/* For sets of up to `most` vertices. NULL if memory has run out. */
Filling *new_filling(const void *owner, int32_t vertices, const Families *families, int32_t most);

/* For EVERY_SET there are no restarts and no blame. So each set is met once, and what lies below a
 * node does not depend on which other nodes were entered. */
typedef enum { ANY_SET, EVERY_SET } FillingAim;

/* Starts afresh. `conflicts` has a row of bits for each vertex. */
void aim_filling(Filling *self, const Word *conflicts, int32_t target, FillingAim aim);

FillingStatus filling_status(const Filling *self);

/* Takes one vertex, or backtracks. Charges for it. */
void advance_filling(Filling *self);

/* A vertex of the set that was found, for i below the target. */
int32_t filled_vertex(const Filling *self, int32_t i);

/* How many vertices are taken at the present node, and how many more are free there. */
int32_t filling_depth(const Filling *self);
int32_t free_vertices(const Filling *self);

/* Backtracks, as if nothing lay below the present node. */
void leave_node(Filling *self);
