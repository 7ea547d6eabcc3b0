/* The conflict graph: a vertex for each free square, in lexicographic order, and an edge where two
 * added pieces would be in conflict. Added pieces never shield each other, since the shield would
 * itself be attacked, so the legal arrangements are exactly the graph's independent sets.
 *
 * Edges are not stored: a queen on 1000 by 1000 would have billions. */
#pragma once

#include "base/labels.h"
#include "model/task.h"
#include "search/instance.h"

enum { NOT_FREE = -1, WALL_CELL = -2 };

typedef struct {
  const Shape *shape;
  Board board;
  int32_t count;
  Square *squares;
  int32_t *vertex_at; /* for each cell: its vertex, NOT_FREE or WALL_CELL */
  /* For each of the shape's lines, its segments: the stretches between walls. Then the regions, if
   * there are any, with a clique of its own for each vertex that is in none. */
  Partition *families;
  int32_t family_count;
  int32_t *next_in_region; /* each region's ring of vertices; NULL without regions */
  Features features;       /* of the problem that it came from */

  int32_t most_neighbours; /* no vertex has more */
  bool overlapping;        /* a walk can meet a vertex twice, as when two moves share a direction */
  int32_t *found;          /* scratch for `neighbours` */
  bool *marked;
} Graph;

/* Resumable: fills a new Graph. The board must be small enough to visit. */
bool graph_of_problem(Graph *graph, const Problem *problem);

/* Resumable: fills a new Graph with the vertices of another that are in `kept`, a bit set. */
bool graph_of_part(Graph *graph, const Graph *whole, const uint64_t *kept);

/* A vertex's neighbours, in no order, valid until the next call. Charges for the walk. */
Span neighbours(const Graph *graph, int32_t vertex);

/* Whether the conflicts are just two families of lines, as a rook's and a bishop's are. */
static inline bool rides_two_lines(const Graph *graph) {
  return graph->shape->lines == 2 && graph->shape->piece.count == 2 && !(graph->features & REGIONS);
}

/* The same, and two lines cross at most once. */
static inline bool is_rook_like(const Graph *graph) {
  return rides_two_lines(graph) && !graph->overlapping;
}

/* In any one family, or else the number of vertices. No arrangement has more pieces. */
static inline int32_t fewest_cliques(const Graph *graph) {
  int32_t fewest = graph->count;
  for (int32_t i = 0; i < graph->family_count; i++) fewest = MIN(fewest, graph->families[i].count);
  return fewest;
}

static inline int32_t vertex_on(const Graph *graph, Square square) {
  return graph->vertex_at[cell_of(graph->board, square)];
}

/* Resumable: a partition into cliques, which belongs to `owner`. A rider's cliques are its first
 * family of segments. For other pieces, first fit in lexicographic order gives such cliques as the
 * king's 2 by 2 blocks. */
bool partition_graph(const void *owner, Partition *partition, const Graph *graph);

/* For the search: the families, with the board's longer side as the way along. */
Structure structure_of(const void *owner, const Graph *graph);

/* Resumable. */
bool find_components(Components *components, const Graph *graph);
