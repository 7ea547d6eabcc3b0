#include "graph/graph.h"

#include "base/bits.h"

/* Until the vertices are numbered, a free cell holds 0. */
enum { FREE_CELL = 0, PIECE_CELL = -3 };

static int32_t cell_step(Board board, Move move) { return move.dr * board.cols + move.dc; }

static void strike_along(Graph *self, Square from, const Piece *piece, bool backward) {
  for (int32_t i = 0; i < piece->count; i++) {
    Move move = backward ? reversed(piece->moves[i]) : piece->moves[i];
    int32_t *cell = &self->vertex_at[cell_of(self->board, from)];
    for (int32_t steps = steps_from(self->board, from, move); steps--;) {
      cell += cell_step(self->board, move);
      context_of(self)->work += 2;
      if (*cell == WALL_CELL || *cell == PIECE_CELL) break;
      *cell = NOT_FREE;
    }
  }
}

static void allocate_cells(Graph *self, const Shape *shape) {
  self->shape = shape;
  self->board = shape->board;
  self->vertex_at = NEW(self, int32_t, area_of(self->board));
  const Piece *piece = &shape->piece;
  for (int32_t i = 0; i < piece->count; i++)
    for (int32_t j = 0; j < i; j++)
      self->overlapping |= (int64_t)piece->moves[i].dr * piece->moves[j].dc ==
                           (int64_t)piece->moves[i].dc * piece->moves[j].dr;
}

static void allocate_vertices(Graph *self, int32_t most) {
  int64_t longest_walk = 0;
  for (int32_t i = 0; i < self->shape->piece.count; i++)
    longest_walk += 2 * (int64_t)self->shape->piece.moves[i].range;
  self->squares = NEW(self, Square, most);
  self->found = NEW(self, int32_t, MIN(longest_walk, most) + 1);
  self->marked = NEW(self, bool, self->overlapping ? most : 0);
  self->family_count = self->shape->lines;
  self->families = NEW(self, Partition, self->family_count);
  self->latest = NEW(self, int32_t, self->shape->lines ? area_of(self->board) : 0);
}

/* The end of the chunk that starts at `index`, kept within one row. */
static int32_t chunk_end(const Graph *self) {
  return MIN(self->index + CHUNK, (self->index / self->board.cols + 1) * self->board.cols);
}

static void number_vertices(Graph *self) {
  Square square = square_at(self->index / self->board.cols + 1, self->index % self->board.cols + 1);
  for (int32_t cell = self->index, end = chunk_end(self); cell < end; cell++, square++) {
    if (self->vertex_at[cell] == PIECE_CELL) self->vertex_at[cell] = NOT_FREE;
    if (self->vertex_at[cell] != FREE_CELL) continue;
    self->squares[self->count] = square;
    self->vertex_at[cell] = self->count++;
  }
}

/* `latest` carries each line's open segment, or -1, from cell to cell. */
static void number_segments(Graph *self) {
  Move move = self->shape->piece.moves[self->line];
  Partition *segments = &self->families[self->line];
  int32_t cols = self->board.cols;
  bool has_row_before = self->index / cols >= move.dr;
  int32_t col = self->index % cols - move.dc;
  for (int32_t cell = self->index, end = chunk_end(self); cell < end; cell++, col++) {
    int32_t vertex = self->vertex_at[cell];
    bool continues = has_row_before && col >= 0 && col < cols && vertex != WALL_CELL;
    int32_t segment = continues ? self->latest[cell - cell_step(self->board, move)] : -1;
    if (vertex >= 0) segments->of[vertex] = segment = segment < 0 ? segments->count++ : segment;
    self->latest[cell] = segment;
  }
}

/* Finishes a graph whose cells are marked, from the problem if there is one, else from `whole`. */
static bool build(Graph *self, const Problem *problem, const Graph *whole, const Word *kept) {
  const Shape *shape = problem ? &problem->shape : whole->shape;
  int32_t area = (int32_t)area_of(shape->board);
  BEGIN;
  allocate_cells(self, shape);
  allocate_vertices(self, problem ? area - problem->marks.length : whole->count);
  RETURN_IF_FAILED;
  for (self->index = 0; problem && self->index < problem->marks.length; self->index++) {
    Entry mark = problem->marks.at[self->index];
    int32_t closed = mark.value == NA_WALL ? WALL_CELL : NOT_FREE;
    self->vertex_at[cell_of(self->board, mark.key)] = mark.value >= 0 ? PIECE_CELL : closed;
    PAUSE(3);
  }
  for (self->index = 0; problem && problem->given && self->index < problem->marks.length;
       self->index++) {
    Entry mark = problem->marks.at[self->index];
    if (mark.value < 0) continue;
    strike_along(self, mark.key, &problem->types[mark.value], false);
    strike_along(self, mark.key, problem->piece, true);
    PAUSE(100);
  }
  for (self->index = 0; self->index < area; self->index = chunk_end(self)) {
    for (int32_t cell = self->index, end = chunk_end(self); whole && cell < end; cell++) {
      int32_t vertex = whole->vertex_at[cell];
      self->vertex_at[cell] = vertex < 0 ? vertex : has_bit(kept, vertex) ? FREE_CELL : NOT_FREE;
    }
    number_vertices(self);
    PAUSE(10 + 3 * (chunk_end(self) - self->index));
  }
  for (self->line = 0; self->line < shape->lines; self->line++) {
    self->families[self->line].of = NEW(self, int32_t, self->count);
    RETURN_IF_FAILED;
    for (self->index = 0; self->index < area; self->index = chunk_end(self)) {
      number_segments(self);
      PAUSE(10 + 3 * (chunk_end(self) - self->index));
    }
  }
  release(self->latest);
  END;
}

bool graph_of_problem(Graph *self, const Problem *problem) {
  return require_visitable(problem) && build(self, problem, NULL, NULL);
}

bool graph_of_part(Graph *self, const Graph *whole, const uint64_t *kept) {
  return build(self, NULL, whole, kept);
}

static int32_t walk(const Graph *graph, Square from, Move move, int32_t count) {
  int32_t steps = steps_from(graph->board, from, move);
  int32_t stride = cell_step(graph->board, move);
  const int32_t *cell = &graph->vertex_at[cell_of(graph->board, from)];
  int32_t walked = 0;
  for (; walked < steps && *(cell += stride) != WALL_CELL; walked++) {
    bool is_new = *cell >= 0;
    if (is_new && graph->overlapping) {
      is_new = !graph->marked[*cell];
      graph->marked[*cell] = true;
    }
    graph->found[count] = *cell;
    count += is_new;
  }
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
  for (int32_t i = 0; graph->overlapping && i < count; i++) graph->marked[graph->found[i]] = false;
  context_of(graph)->work += 6 * piece->count + 4;
  return (Span){graph->found, count};
}
