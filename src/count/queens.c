/* Pieces that include the queen, when every free row must hold one. This file sets up the kernel:
 * it finds the board's symmetry, and cuts the search into sub-tasks by fixing a few queens.
 *
 * With all eight symmetries, every solution is turned so that the edge queen nearest to a corner is
 * in the top row, at distance d from the left; the other three edge queens are then held at least d
 * from the corners. If t of the four are exactly d away, t of a solution's eight images pass, so
 * each counts 8 / t. Ties can only lie like the sails of a windmill, and turning one pattern of
 * ties into another shows their counts equal. That leaves three cases for each d from 1:
 *
 * - neither side ties: 8, or 4 if the bottom ties;
 * - the right ties and the left does not: 8, standing for the like patterns as well;
 * - all four tie: 2.
 *
 * With a queen in the corner (d = 0), only the reflection in its diagonal is left to break. */
#include "count/counting.h"
#include "count/queen_kernel.h"

enum { FEWEST_ROWS = 4, MOST_CASES = 3 * MOST_ROWS };

typedef struct {
  int32_t width, height;
  Leaps leaps[3];
  bool fills_columns; /* there are as many free columns as rows */
  QueenTask whole, cases[MOST_CASES];
  int32_t case_count;
  int32_t fixed_sides, fixed_rows; /* the columns and rows whose queens a sub-task fixes */
  bool mirrored, transposed;       /* the piece looks the same that way */
  QueenKernel *kernel;
  Scatter scatter;
  int64_t turn;
  uint64_t ways;
} Queens;

static uint32_t bit(int64_t col) { return col >= 0 && col < 32 ? 1U << col : 0; }

static bool read_leaps(Queens *self, const Piece *piece, bool turned) {
  self->mirrored = true;
  self->transposed = true;
  for (const Move *given = piece->moves; given < piece->moves + piece->count; given++) {
    Move move = turned ? onward((Move){given->dc, given->dr, given->range}) : *given;
    if (!move.dr || !move.dc || move.dr == ABS(move.dc)) continue;
    self->mirrored &= piece_range(piece, (Move){given->dr, -given->dc, 1}) == given->range;
    self->transposed &= piece_range(piece, onward((Move){given->dc, given->dr, 1})) == given->range;
    if (move.dr > 2 || move.range > 1 || self->leaps[move.dr].count == MOST_LEAPS) return false;
    Leaps *leaps = &self->leaps[move.dr];
    if (ABS(move.dc) < self->width) leaps->offsets[leaps->count++] = move.dc;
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
  self->height = high[0] - low[0] + 1;
  self->width = high[1] - low[1] + 1;
  if (self->height > MOST_ROWS || self->width > MOST_ROWS) return false;
  for (int32_t depth = 0; depth < self->height; depth++) {
    uint32_t open = 0;
    for (int32_t col = 0; col < self->width; col++)
      if (vertex_on(graph, turned ? square_at(low[1] + col, low[0] + depth)
                                  : square_at(low[0] + depth, low[1] + col)) >= 0)
        open |= bit(col);
    self->whole.depth[self->whole.rows] = depth;
    self->whole.open[self->whole.rows] = open;
    self->whole.rows += open != 0;
  }
  self->fills_columns = graph->families[!turned].count == self->whole.rows;
  return read_leaps(self, &graph->shape->piece, turned);
}

/* Leaves the row only this square, and closes all that the queen there is in conflict with. */
static void fix_queen(const Queens *self, QueenTask *task, int32_t row, int32_t col) {
  for (int32_t other = 0; other < task->rows; other++) {
    int32_t apart = task->depth[other] - task->depth[row];
    task->open[other] &= apart ? ~(bit(col) | bit(col + apart) | bit(col - apart)) : bit(col);
    for (int32_t i = 0; ABS(apart) <= 2 && i < self->leaps[ABS(apart)].count; i++)
      task->open[other] &= ~bit(col + (apart > 0 ? 1 : -1) * self->leaps[ABS(apart)].offsets[i]);
  }
}

static bool is_symmetric(const Queens *self, bool in_diagonal) {
  if (in_diagonal
          ? !self->transposed || self->whole.rows != self->width || self->whole.rows != self->height
          : !self->mirrored)
    return false;
  for (int32_t row = 0; row < self->whole.rows; row++)
    for (int32_t col = 0; col < self->width; col++) {
      uint32_t image = in_diagonal ? self->whole.open[col] & bit(row)
                                   : self->whole.open[row] & bit(self->width - 1 - col);
      if (self->whole.open[row] & bit(col) && !image) return false;
    }
  return true;
}

static QueenTask *add_case(Queens *self, int32_t top_col, int32_t weight) {
  QueenTask *task = &self->cases[self->case_count++];
  *task = self->whole;
  task->weight = weight;
  fix_queen(self, task, 0, top_col);
  return task;
}

/* Closes a column in the rows from `first` to `last`. */
static void close_column(QueenTask *task, int32_t col, int32_t first, int32_t last) {
  for (int32_t row = first; row <= last; row++) task->open[row] &= ~bit(col);
}

static void add_edge_cases(Queens *self, int32_t near) {
  int32_t last = self->whole.rows - 1;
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
    if (ties >= 1) fix_queen(self, task, near, last);
    if (ties == 2) {
      fix_queen(self, task, far, 0);
      fix_queen(self, task, last, far);
    }
  }
}

static void list_cases(Queens *self) {
  int32_t last = self->width - 1;
  bool mirror = uses(context_of(self), NA_SHORTCUT_SYMMETRY) && is_symmetric(self, false);
  if (!mirror || !is_symmetric(self, true)) {
    for (int32_t col = 0; col <= (mirror ? last / 2 : last); col++)
      add_case(self, col, mirror && 2 * col < last ? 2 : 1);
    return;
  }
  /* The second row's queen is nearer the corner than the second column's. */
  for (int32_t col = 2; col < last; col++) {
    QueenTask *task = add_case(self, 0, 8);
    fix_queen(self, task, 1, col);
    close_column(task, 1, 0, col);
  }
  for (int32_t near = 1; 2 * near < last; near++) add_edge_cases(self, near);
}

/* Enough sub-tasks to share and to estimate time by, each still large enough to fill batches.
 * Fixing the side columns' queens prunes every row, and leaves a board two columns narrower. */
static void plan_tasks(Queens *self) {
  int32_t rows = self->whole.rows;
  bool is_large = rows >= 13 || !uses(context_of(self), NA_SHORTCUT_SMALL_CASES);
  self->fixed_sides = self->fills_columns && is_large ? 2 : 0;
  self->fixed_rows = MIN(4, MAX(0, (rows - 11) / 2)) - self->fixed_sides;
  int64_t tasks = self->case_count;
  for (int32_t i = 0; i < self->fixed_sides + MAX(0, self->fixed_rows); i++) tasks *= self->width;
  self->scatter = scatter_of(tasks);
}

/* Drops the rows with one square left, except the last two. False if a row has none. */
static bool drop_settled_rows(const Queens *self, QueenTask *task) {
  bool settled[MOST_ROWS] = {false};
  for (int32_t row = 0; row < task->rows - 2; row++) {
    settled[row] = __builtin_popcount(task->open[row]) == 1;
    if (settled[row]) fix_queen(self, task, row, __builtin_ctz(task->open[row]));
  }
  int32_t kept = 0;
  for (int32_t row = 0; row < task->rows; row++) {
    if (!task->open[row]) return false;
    task->open[kept] = task->open[row];
    task->depth[kept] = task->depth[row];
    kept += !settled[row];
  }
  task->rows = kept;
  return true;
}

static bool start_task(Queens *self, int64_t number) {
  if (number < 0) return false;
  QueenTask task = self->cases[number % self->case_count];
  number /= self->case_count;
  for (int32_t side = 0; side < self->fixed_sides; side++, number /= self->width) {
    if (number % self->width >= task.rows) return false;
    fix_queen(self, &task, (int32_t)(number % self->width), side * (self->width - 1));
  }
  for (int32_t row = 1; row <= self->fixed_rows; row++, number /= self->width)
    fix_queen(self, &task, row, (int32_t)(number % self->width));
  if (!drop_settled_rows(self, &task)) return false;
  kernel_start(self->kernel, &task);
  return true;
}

static bool applies(Queens *self, const Counting *counting) {
  const Graph *graph = counting->graph;
  if (!uses(context_of(self), NA_SHORTCUT_QUEENS) || counting->add < FEWEST_ROWS) return false;
  if (MIN(graph->board.rows, graph->board.cols) < FEWEST_ROWS || !shape_includes(graph->shape, "Q"))
    return false;
  bool turned = graph->families[1].count < graph->families[0].count;
  return graph->families[turned].count == counting->add && read_board(self, graph, turned);
}

bool count_queens(Counting *counting) {
  FRAME(Queens, counting);
  BEGIN;
  if (!applies(self, counting)) FINISH;
  list_cases(self);
  plan_tasks(self);
  self->kernel = new_queen_kernel(self, self->leaps);
  RETURN_IF_FAILED;
  report_divisible(counting);
  for (self->turn = counting->share.index; self->turn < self->scatter.turns;
       self->turn += counting->share.count) {
    counting->task->figures[NA_FIGURE_FRACTION] = (double)self->turn / (double)self->scatter.turns;
    PAUSE(600);
    if (!start_task(self, task_at(self->scatter, self->turn))) continue;
    while (kernel_run(self->kernel, &self->ways)) PAUSE(0);
  }
  natural_set(counting->tally.ways, counting->tally.ways, self->ways);
  counting->method = "queens";
  END;
}
