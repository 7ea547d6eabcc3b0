#include "graph/graph.h"

#include "base/bits.h"
#include "graph/families.h"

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
      graph->overlapping |= (int64_t)piece->moves[i].dr * piece->moves[j].dc ==
                            (int64_t)piece->moves[i].dc * piece->moves[j].dr;
}

static void allocate_vertices(Graph *graph, int32_t most) {
  int64_t longest_walk = graph->features & REGIONS ? most : 0;
  for (int32_t i = 0; i < graph->shape->piece.count; i++)
    longest_walk += 2 * (int64_t)graph->shape->piece.moves[i].range;
  graph->squares = NEW(graph, Square, most);
  graph->found = NEW(graph, int32_t, MIN(longest_walk, most) + 1);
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

/* Lists a cell's vertex after `count` others, if it has one that is new. Returns the new count. */
static inline int32_t note(const Graph *graph, int32_t vertex, int32_t count) {
  bool is_new = vertex >= 0;
  if (is_new && graph->overlapping) {
    is_new = !graph->marked[vertex];
    graph->marked[vertex] = true;
  }
  graph->found[count] = vertex;
  return count + is_new;
}

static int32_t walk(const Graph *graph, Square from, Move move, int32_t count) {
  int32_t walked = 0;
  for (Ray ray = ray_from(graph->board, from, move);
       ray_advances(&ray) && graph->vertex_at[ray.cell] != WALL_CELL; walked++)
    count = note(graph, graph->vertex_at[ray.cell], count);
  context_of(graph)->work += 2 * walked + 6;
  return count;
}

Span neighbours(const Graph *graph, int32_t vertex) {
  const Piece *piece = &graph->shape->piece;
  Square from = graph->squares[vertex];
  int32_t count = 0;
  for (const Move *move = piece->moves; move < piece->moves + piece->count; move++) {
    if (move->range > 1 || graph->overlapping) {
      count = walk(graph, from, reversed(*move), walk(graph, from, *move, count));
      continue;
    }
    for (int32_t way = -1; way <= 1; way += 2) {
      Square to = stepped(from, *move, way);
      graph->found[count] =
          on_board(graph->board, row_of(to), col_of(to)) ? vertex_on(graph, to) : NOT_FREE;
      count += graph->found[count] >= 0;
    }
  }
  for (int32_t other = vertex;
       graph->next_in_region && (other = graph->next_in_region[other]) != vertex;
       context_of(graph)->work += 3)
    count = note(graph, other, count);
  for (int32_t i = 0; graph->overlapping && i < count; i++) graph->marked[graph->found[i]] = false;
  context_of(graph)->work += 6 * piece->count + 4;
  return (Span){graph->found, count};
}
