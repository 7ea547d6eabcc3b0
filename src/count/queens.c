/* Pieces that include the queen, when every free row must hold one. This file sets up the kernel:
 * it finds the board's symmetry, and cuts the search into sub-tasks by the first few queens.
 *
 * With all eight symmetries, every solution is turned so that the edge queen nearest to a corner is
 * in the top row, at distance d from the left; the other three edge queens are then held at least d
 * from the corners. If t of the four are exactly d away, t of a solution's eight images pass, so
 * each counts 8 / t. Ties can only lie like the sails of a windmill, and turning one pattern of
 * ties into another shows their counts equal. That leaves three cases for each d from 1: neither
 * side ties: 8, or 4 if the bottom ties the right ties and the left does not: 8, standing for the
 * like patterns as well all four tie: 2 With a queen in the corner (d = 0), only the reflection in
 * its diagonal is left to break. */
#include "count/counting.h"
#include "count/queen_kernel.h"

enum { FEWEST_ROWS = 4, MOST_CASES = 3 * MOST_ROWS };

typedef struct {
  int resume;
  QueenBoard board;
  QueenTask whole, cases[MOST_CASES];
  int32_t case_count, fixed_rows; /* a sub-task fixes this many rows after the first */
  bool mirrored, transposed;      /* the piece looks the same that way */
  QueenKernel *kernel;
  int64_t task, tasks, stride;
  uint64_t ways;
} Queens;

static uint32_t bit(int64_t col) { return col >= 0 && col < 32 ? 1U << col : 0; }

static bool read_leaps(Queens *self, const Piece *piece, bool turned) {
  self->mirrored = self->transposed = true;
  for (const Move *given = piece->moves; given < piece->moves + piece->count; given++) {
    Move move = turned ? onward((Move){given->dc, given->dr, given->range}) : *given;
    if (!move.dr || !move.dc || move.dr == ABS(move.dc)) continue;
    self->mirrored &= piece_range(piece, (Move){given->dr, -given->dc, 1}) == given->range;
    self->transposed &= piece_range(piece, onward((Move){given->dc, given->dr, 1})) == given->range;
    if (move.dr > 2 || move.range > 1 || self->board.leaps[move.dr].count == MOST_LEAPS)
      return false;
    Leaps *leaps = &self->board.leaps[move.dr];
    if (ABS(move.dc) < self->board.width) leaps->offsets[leaps->count++] = move.dc;
  }
  return true;
}

/* Reads the free squares by rows, or by columns if `turned`. False if the kernel cannot serve. */
static bool read_board(Queens *self, const Graph *graph, bool turned) {
  int32_t low[2] = {MAX_SIDE, MAX_SIDE};
  int32_t high[2] = {0, 0};
  for (int32_t vertex = 0; vertex < graph->count; vertex++)
    for (int axis = 0; axis < 2; axis++) {
      int32_t at = axis == turned ? row_of(graph->squares[vertex]) : col_of(graph->squares[vertex]);
      low[axis] = MIN(low[axis], at);
      high[axis] = MAX(high[axis], at);
    }
  QueenBoard *board = &self->board;
  board->height = high[0] - low[0] + 1;
  board->width = high[1] - low[1] + 1;
  if (board->height > MOST_ROWS || board->width > MOST_ROWS) return false;
  for (int32_t depth = 0; depth < board->height; depth++) {
    uint32_t open = 0;
    for (int32_t col = 0; col < board->width; col++)
      if (vertex_on(graph, turned ? square_at(low[1] + col, low[0] + depth)
                                  : square_at(low[0] + depth, low[1] + col)) >= 0)
        open |= bit(col);
    board->depth[board->rows] = depth;
    self->whole.open[board->rows] = open;
    board->rows += open != 0;
  }
  board->fills_columns = graph->segments[!turned].count == board->rows;
  return read_leaps(self, &graph->shape->piece, turned);
}

/* Leaves the row only this square, and closes the queen's lines in the other rows. */
static void fix_queen(const QueenBoard *board, QueenTask *task, int32_t row, int32_t col) {
  for (int32_t other = 0; other < board->rows; other++) {
    int32_t apart = board->depth[other] - board->depth[row];
    task->open[other] &= apart ? ~(bit(col) | bit(col + apart) | bit(col - apart)) : bit(col);
  }
}

static bool is_symmetric(const Queens *self, bool in_diagonal) {
  const QueenBoard *board = &self->board;
  if (in_diagonal ? !self->transposed || board->rows != board->width || board->rows != board->height
                  : !self->mirrored)
    return false;
  for (int32_t row = 0; row < board->rows; row++)
    for (int32_t col = 0; col < board->width; col++) {
      uint32_t image = in_diagonal ? self->whole.open[col] & bit(row)
                                   : self->whole.open[row] & bit(board->width - 1 - col);
      if (self->whole.open[row] & bit(col) && !image) return false;
    }
  return true;
}

static QueenTask *add_case(Queens *self, int32_t top_col, int32_t weight) {
  QueenTask *task = &self->cases[self->case_count++];
  *task = self->whole;
  task->weight = weight;
  fix_queen(&self->board, task, 0, top_col);
  return task;
}

/* Closes a column in the rows from `first` to `last`. */
static void close_column(QueenTask *task, int32_t col, int32_t first, int32_t last) {
  for (int32_t row = first; row <= last; row++) task->open[row] &= ~bit(col);
}

static void add_edge_cases(Queens *self, int32_t near) {
  int32_t last = self->board.rows - 1;
  int32_t far = last - near;
  for (int32_t ties = 0; ties < 3; ties++) {
    QueenTask *task = add_case(self, near, ties == 2 ? 2 : 8);
    task->open[last] &= (bit(far) - bit(near)) | bit(far);
    for (int32_t side = ties; side < 2; side++) {
      close_column(task, side ? 0 : last, 0, near);
      close_column(task, side ? 0 : last, far, last);
    }
    if (ties == 0) {
      task->tie = bit(far);
      task->tie_weight = 4;
    }
    if (ties >= 1) fix_queen(&self->board, task, near, last);
    if (ties == 2) {
      fix_queen(&self->board, task, far, 0);
      fix_queen(&self->board, task, last, far);
    }
  }
}

static void list_cases(Queens *self) {
  int32_t last = self->board.width - 1;
  bool mirror = uses(context_of(self), NA_SHORTCUT_SYMMETRY) && is_symmetric(self, false);
  if (!mirror || !is_symmetric(self, true)) {
    for (int32_t col = 0; col <= (mirror ? last / 2 : last); col++)
      add_case(self, col, mirror && 2 * col < last ? 2 : 1);
    return;
  }
  /* The second row's queen is nearer the corner than the second column's. */
  for (int32_t col = 2; col < last; col++) {
    QueenTask *task = add_case(self, 0, 8);
    fix_queen(&self->board, task, 1, col);
    close_column(task, 1, 0, col);
  }
  for (int32_t near = 1; 2 * near < last; near++) add_edge_cases(self, near);
}

/* Enough sub-tasks to share and to estimate time by, each still large enough to fill batches. */
static void plan_tasks(Queens *self) {
  self->fixed_rows = MIN(4, MAX(0, (self->board.rows - 11) / 2));
  self->tasks = self->case_count;
  for (int32_t row = 0; row < self->fixed_rows; row++) self->tasks *= self->board.width;
  self->stride = scattering_stride(self->tasks);
}

static bool start_task(Queens *self, int64_t number) {
  QueenTask task = self->cases[number % self->case_count];
  number /= self->case_count;
  for (int32_t row = 1; row <= self->fixed_rows; row++, number /= self->board.width)
    fix_queen(&self->board, &task, row, (int32_t)(number % self->board.width));
  for (int32_t row = 0; row < self->board.rows; row++)
    if (!task.open[row]) return false;
  kernel_start(self->kernel, &task);
  return true;
}

static bool applies(Queens *self, const Counting *counting) {
  const Graph *graph = counting->graph;
  if (!uses(context_of(self), NA_SHORTCUT_QUEENS) || counting->add < FEWEST_ROWS ||
      counting->task->problem->walls)
    return false;
  if (MIN(graph->board.rows, graph->board.cols) < FEWEST_ROWS || !shape_includes(graph->shape, "Q"))
    return false;
  bool turned = graph->segments[1].count < graph->segments[0].count;
  return graph->segments[turned].count == counting->add && read_board(self, graph, turned);
}

static bool count_queens(Queens *self, Counting *counting) {
  BEGIN;
  if (!applies(self, counting)) FINISH;
  list_cases(self);
  plan_tasks(self);
  self->kernel = new_queen_kernel(self, &self->board);
  RETURN_IF_FAILED;
  counting->task->figures[NA_FIGURE_DIVISIBLE] = counting->is_shared = true;
  for (self->task = counting->share.index; self->task < self->tasks;
       self->task += counting->share.count) {
    counting->task->figures[NA_FIGURE_FRACTION] = (double)self->task / (double)self->tasks;
    PAUSE(300);
    if (!start_task(self, scattered(self->task, self->stride, self->tasks))) continue;
    while (kernel_run(self->kernel, &self->ways)) PAUSE(0);
  }
  natural_set(counting, &counting->ways, self->ways);
  counting->method = "queens";
  END;
}

DEFINE_COUNTER(QUEENS, Queens, count_queens);
