/* Builds a graph: closes the cells that are not free, numbers the rest, and deals those into the
 * families of cliques. */
#include "graph/graph.h"

#include "base/bits.h"

/* Until the vertices are numbered, a free cell holds 0. */
enum { FREE_CELL = 0, PIECE_CELL = -3 };

typedef struct {
  int32_t mark, cell;
  bool *is_taken; /* each region: whether a given piece stands in it */
} Building;

static void strike_along(Graph *graph, Square from, const Piece *piece, bool backward) {
  for (int32_t i = 0; i < piece->count; i++) {
    Move move = backward ? reversed(piece->moves[i]) : piece->moves[i];
    for (Ray ray = ray_from(graph->board, from, move); ray_advances(&ray);) {
      int32_t *cell = &graph->vertex_at[ray.cell];
      context_of(graph)->work += 2;
      if (*cell == WALL_CELL || *cell == PIECE_CELL) break;
      *cell = NOT_FREE;
    }
  }
}

static void allocate_cells(Graph *graph, const Shape *shape) {
  graph->shape = shape;
  graph->board = shape->board;
  graph->vertex_at = NEW(graph, int32_t, area_of(graph->board));
  graph->overlapping = graph->features & (REGIONS | JOINED_EDGES);
  const Piece *piece = &shape->piece;
  for (int32_t i = 0; i < piece->count; i++)
    for (int32_t j = 0; j < i; j++)
      graph->overlapping |= are_parallel(piece->moves[i], piece->moves[j]);
}

static void allocate_vertices(Graph *graph, int32_t most) {
  int64_t longest_walk = graph->features & REGIONS ? most : 0;
  for (int32_t i = 0; i < graph->shape->piece.count; i++)
    longest_walk += 2 * (int64_t)graph->shape->piece.moves[i].range;
  graph->squares = NEW(graph, Square, most);
  graph->most_neighbours = (int32_t)MIN(longest_walk, most);
  graph->found = NEW(graph, int32_t, graph->most_neighbours + 1);
  graph->marked = NEW(graph, bool, graph->overlapping ? most : 0);
}

static void put_mark(Graph *graph, Entry mark) {
  int32_t closed = mark.value == NA_WALL ? WALL_CELL : NOT_FREE;
  graph->vertex_at[cell_of(graph->board, mark.key)] = mark.value >= 0 ? PIECE_CELL : closed;
}

/* Closes what a given piece attacks, and the squares from which it would be attacked. */
static void strike_around(Graph *graph, const Problem *problem, Entry given) {
  strike_along(graph, given.key, &problem->types[given.value], false);
  strike_along(graph, given.key, problem->piece, true);
}

/* The end of the chunk of cells that starts here, kept within one row. */
static inline int32_t chunk_end(Board board, int32_t start) {
  return MIN(start + CHUNK, (start / board.cols + 1) * board.cols);
}

static void copy_cells(Graph *graph, const Graph *whole, const Word *kept, int32_t start) {
  for (int32_t cell = start, end = chunk_end(graph->board, start); cell < end; cell++) {
    int32_t vertex = whole->vertex_at[cell];
    graph->vertex_at[cell] = vertex < 0 ? vertex : has_bit(kept, vertex) ? FREE_CELL : NOT_FREE;
  }
}

static void number_vertices(Graph *graph, int32_t start) {
  Square square = square_of_cell(graph->board, start);
  for (int32_t cell = start, end = chunk_end(graph->board, start); cell < end; cell++, square++) {
    if (graph->vertex_at[cell] == PIECE_CELL) graph->vertex_at[cell] = NOT_FREE;
    if (graph->vertex_at[cell] != FREE_CELL) continue;
    graph->squares[graph->count] = square;
    graph->vertex_at[cell] = graph->count++;
  }
}

/* In the first pass over the regions' squares, notes where a given piece stands. In the second,
 * closes the rest of those regions. */
static void close_region(Building *self, Graph *graph, const Entries *squares) {
  Entry square = squares->at[self->mark % squares->length];
  int32_t *cell = &graph->vertex_at[cell_of(graph->board, square.key)];
  if (*cell == PIECE_CELL) self->is_taken[square.value] = true;
  if (*cell == FREE_CELL && self->is_taken[square.value]) *cell = NOT_FREE;
}

typedef struct {
  int32_t line, cell, vertex;
  int32_t *latest;          /* for each cell, its line's open segment, or -1 */
  int32_t *first_in_region; /* by the region's old number */
} Dealing;

/* On a flat board, one pass in the order of memory: each cell's line came through an earlier cell.
 */
static void sweep_segments(Dealing *self, Graph *graph) {
  Move move = graph->shape->piece.moves[self->line];
  Partition *segments = &graph->families[self->line];
  int32_t cols = graph->board.cols;
  bool has_row_before = self->cell / cols >= move.dr;
  int32_t col = self->cell % cols - move.dc;
  for (int32_t cell = self->cell, end = chunk_end(graph->board, cell); cell < end; cell++, col++) {
    int32_t vertex = graph->vertex_at[cell];
    bool continues = has_row_before && col >= 0 && col < cols && vertex != WALL_CELL;
    int32_t segment = continues ? self->latest[cell - move.dr * cols - move.dc] : -1;
    if (vertex >= 0 && segment < 0) segment = segments->count++;
    if (vertex >= 0) segments->of[vertex] = segment;
    self->latest[cell] = segment;
  }
}

/* A line that comes round has no first cell, so each segment is walked from its first vertex.
 * Returns the work done. */
static int32_t walk_segment(const Dealing *self, Graph *graph) {
  Move move = graph->shape->piece.moves[self->line];
  Partition *segments = &graph->families[self->line];
  int32_t work = 2;
  if (segments->of[self->vertex] >= 0) return work;
  for (int way = 0; way < 2; way++, move = reversed(move))
    for (Ray ray = ray_from(graph->board, graph->squares[self->vertex], move);
         ray_advances(&ray) && graph->vertex_at[ray.cell] != WALL_CELL; work += 4)
      if (graph->vertex_at[ray.cell] >= 0)
        segments->of[graph->vertex_at[ray.cell]] = segments->count;
  segments->of[self->vertex] = segments->count++;
  return work + 40;
}

/* `old` is the region's number in the problem or in the whole graph, or -1 for none. */
static void join_region(Dealing *self, Graph *graph, int32_t old) {
  Partition *regions = &graph->families[graph->shape->lines];
  int32_t vertex = self->vertex;
  if (old >= 0 && self->first_in_region[old] < 0) self->first_in_region[old] = vertex;
  int32_t first = old < 0 ? vertex : self->first_in_region[old];
  regions->of[vertex] = first == vertex ? regions->count : regions->of[first];
  regions->count += first == vertex;
  graph->next_in_region[vertex] = graph->next_in_region[first];
  graph->next_in_region[first] = vertex;
}

/* Resumable. The regions come from `regions` or, if that is NULL, from the graph that this one is
 * part of. */
static bool deal_families(Graph *graph, const Regions *regions, const Graph *whole) {
  FRAME(Dealing, graph);
  Board board = graph->board;
  int32_t area = (int32_t)area_of(board);
  int32_t lines = graph->shape->lines;
  BEGIN;
  graph->family_count = lines + !!(graph->features & REGIONS);
  graph->families = NEW(graph, Partition, graph->family_count);
  self->latest = NEW(self, int32_t, lines && !joins_cols(board) ? area : 0);
  RETURN_IF_FAILED;
  for (; self->line < lines; self->line++) {
    graph->families[self->line].of =
        joins_cols(board) ? new_unset(graph, graph->count) : NEW(graph, int32_t, graph->count);
    RETURN_IF_FAILED;
    if (joins_cols(board)) {
      for (self->vertex = 0; self->vertex < graph->count; self->vertex++)
        PAUSE(walk_segment(self, graph));
      continue;
    }
    for (self->cell = 0; self->cell < area; self->cell = chunk_end(board, self->cell)) {
      sweep_segments(self, graph);
      PAUSE(10 + 3 * (chunk_end(board, self->cell) - self->cell));
    }
  }
  if (!(graph->features & REGIONS)) FINISH;

  graph->families[lines].of = NEW(graph, int32_t, graph->count);
  graph->next_in_region = NEW(graph, int32_t, graph->count);
  self->first_in_region = new_unset(self, regions ? regions->count : whole->families[lines].count);
  RETURN_IF_FAILED;
  for (self->vertex = 0; self->vertex < graph->count; self->vertex++) {
    Square square = graph->squares[self->vertex];
    join_region(self, graph,
                regions ? region_at(regions, square)
                        : whole->families[lines].of[vertex_on(whole, square)]);
    PAUSE(40);
  }
  END;
}

/* From the problem if there is one, else from `whole`. */
static bool build(Graph *graph, const Problem *problem, const Graph *whole, const Word *kept) {
  FRAME(Building, graph);
  const Shape *shape = problem ? &problem->shape : whole->shape;
  Board board = shape->board;
  int32_t area = (int32_t)area_of(board);
  BEGIN;
  graph->features = problem ? problem->features & ~COVER : whole->features;
  ASSERT(!(graph->features & ~ANY_GRAPH));
  allocate_cells(graph, shape);
  allocate_vertices(graph, problem ? area - problem->marks.length : whole->count);
  if (problem && problem->regions->count) self->is_taken = NEW(self, bool, problem->regions->count);
  RETURN_IF_FAILED;

  /* 1. Close the cells that are not free. */
  for (self->mark = 0; problem && self->mark < problem->marks.length; self->mark++) {
    put_mark(graph, problem->marks.at[self->mark]);
    PAUSE(3);
  }
  for (self->mark = 0; problem && problem->given && self->mark < problem->marks.length;
       self->mark++) {
    if (problem->marks.at[self->mark].value < 0) continue;
    strike_around(graph, problem, problem->marks.at[self->mark]);
    PAUSE(100);
  }
  for (self->mark = 0;
       problem && problem->given && self->mark < 2 * problem->regions->squares.length;
       self->mark++) {
    close_region(self, graph, &problem->regions->squares);
    PAUSE(8);
  }

  /* 2. Number the rest. */
  for (self->cell = 0; self->cell < area; self->cell = chunk_end(board, self->cell)) {
    if (whole) copy_cells(graph, whole, kept, self->cell);
    number_vertices(graph, self->cell);
    PAUSE(10 + 3 * (chunk_end(board, self->cell) - self->cell));
  }

  /* 3. Deal them into the families of cliques. */
  AWAIT(deal_families(graph, problem ? problem->regions : NULL, whole));
  END;
}

bool graph_of_problem(Graph *graph, const Problem *problem) {
  return require_visitable(problem) && build(graph, problem, NULL, NULL);
}

bool graph_of_part(Graph *graph, const Graph *whole, const uint64_t *kept) {
  return build(graph, NULL, whole, kept);
}
