/* Pieces that add short leaps to the rook, with one in every row. A state is the set of columns
 * taken and the columns of the last few rows, as places within that set, so the states fill plain
 * arrays. The oldest of those rows forbids few squares, so the sum over it is the total less a term
 * or two. */
#include <string.h>

#include "count/counting.h"

/* 20 factorial is the last to fit a word. */
enum { MOST_COLUMNS = 20, DEEPEST_LEAP = 3, MOST_ENTRIES = 24000000 };

typedef struct {
  int32_t rows, cols, depth;
  uint32_t open[MOST_COLUMNS];
  /* For each row: the columns that a piece on each column of the row so far above forbids. */
  uint32_t forbids[MOST_COLUMNS][DEEPEST_LEAP][MOST_COLUMNS];
  int32_t *rank; /* of each set among those of its size */
  int32_t sets[MOST_COLUMNS + 1];
  uint64_t *from, *to;
  int32_t row, set;
  double work_done, all_work;
} RowByRow;

/* How many entries a set of this size has. Before the first rows, a place is just 0. */
static int32_t entries_for(int32_t size, int32_t rows) {
  int32_t entries = 1;
  for (int32_t row = 0; row < rows; row++) entries *= MAX(1, size);
  return entries;
}

/* `line` is the family whose lines are taken as the rows. */
static bool read_board(RowByRow *self, const Component *component, int32_t line) {
  const Graph *graph = component->graph;
  Partition rows = within_component(self, component, &graph->families[line]);
  Partition cols = within_component(self, component, &graph->families[!line]);
  if (!cols.of || rows.count != component->tally.fewest ||
      MAX(rows.count, cols.count) > MOST_COLUMNS)
    return false;
  memset(self->open, 0, sizeof self->open);
  memset(self->forbids, 0, sizeof self->forbids);
  self->rows = rows.count;
  self->cols = cols.count;
  self->depth = 1;
  FOR_EACH (vertex, component->members) {
    int32_t row = rows.of[component->local[vertex]];
    int32_t col = cols.of[component->local[vertex]];
    if (self->open[row] >> col & 1) return false; /* two lines can cross twice */
    self->open[row] |= 1U << col;
    FOR_EACH (other, neighbours(graph, vertex)) {
      int32_t above = row - rows.of[component->local[other]];
      int32_t other_col = cols.of[component->local[other]];
      if (above <= 0 || other_col == col) continue;
      if (above > DEEPEST_LEAP) return false;
      self->depth = MAX(self->depth, above);
      self->forbids[row][above - 1][other_col] |= 1U << col;
    }
  }
  return true;
}

static bool make_room(RowByRow *self) {
  int64_t most = 0;
  self->rank = NEW(self, int32_t, 1 << self->cols);
  for (int32_t set = 0; self->rank && set < 1 << self->cols; set++)
    self->rank[set] = self->sets[bit_count((Word)set)]++;
  for (int32_t size = 0; size <= self->rows; size++) {
    int64_t entries = (int64_t)self->sets[size] * entries_for(size, self->depth);
    most = MAX(most, entries);
    self->all_work += (double)entries;
  }
  if (most > MOST_ENTRIES) return false;
  self->from = NEW(self, uint64_t, most);
  self->to = NEW(self, uint64_t, most);
  if (self->to) self->from[0] = 1;
  return self->to;
}

/* An entry's digits are its rows' places, the oldest lowest. This takes those that differ in that
 * alone. */
static void extend(RowByRow *self, const int32_t *taken, int32_t newer, const uint64_t *ways) {
  int32_t size = self->row;
  int32_t base = MAX(1, size);
  uint64_t total = 0;
  for (int32_t place = 0; place < base; place++) total += ways[place];
  if (!total) return;
  int32_t places[DEEPEST_LEAP];
  uint32_t open = self->open[size] & ~(uint32_t)self->set;
  for (int32_t i = self->depth - 2; i >= 0; i--, newer /= base) {
    places[i] = newer % base;
    open &= ~self->forbids[size][i][taken[places[i]]];
  }
  uint64_t barred[MOST_COLUMNS];
  for (uint32_t cols = open; cols; cols &= cols - 1) barred[lowest_bit(cols)] = 0;
  for (int32_t place = 0; place < size; place++)
    for (uint32_t cols = self->forbids[size][self->depth - 1][taken[place]] & open; cols;
         cols &= cols - 1)
      barred[lowest_bit(cols)] += ways[place];
  for (; open; open &= open - 1) {
    int32_t col = lowest_bit(open);
    int32_t own = bit_count((Word)self->set & ((1U << col) - 1));
    size_t entry = (size_t)self->rank[self->set | 1 << col] * (size_t)(size + 1) + (size_t)own;
    for (int32_t i = 0; i < self->depth - 1; i++)
      entry = entry * (size_t)(size + 1) + (size_t)(places[i] + (size && places[i] >= own));
    self->to[entry] = total - barred[col];
  }
}

/* Returns the work done. */
static int32_t extend_set(RowByRow *self) {
  int32_t taken[MOST_COLUMNS] = {0};
  int32_t size = 0;
  for (int32_t cols = self->set; cols; cols &= cols - 1) taken[size++] = lowest_bit((Word)cols);
  int32_t groups = entries_for(size, self->depth - 1);
  const uint64_t *ways =
      self->from + (size_t)self->rank[self->set] * (size_t)entries_for(size, self->depth);
  for (int32_t newer = 0; newer < groups; newer++, ways += MAX(1, size))
    extend(self, taken, newer, ways);
  self->work_done += groups * size;
  return 20 + 8 * groups * self->cols;
}

bool count_rows(Component *component) {
  FRAME(RowByRow, component);
  const Graph *graph = component->graph;
  Tally *tally = &component->tally;
  BEGIN;
  if (!uses(ctx, NA_SHORTCUT_ROWS) || graph->shape->lines < 2 ||
      tally->fewest < MAX(1, tally->most) ||
      component->members.length > MOST_COLUMNS * MOST_COLUMNS)
    FINISH;
  if (!(read_board(self, component, 0) || read_board(self, component, 1)) || !make_room(self))
    FINISH;
  for (; self->row < self->rows; self->row++) {
    memset(self->to, 0,
           (size_t)self->sets[self->row + 1] * (size_t)entries_for(self->row + 1, self->depth) *
               sizeof *self->to);
    for (self->set = 0; self->set < 1 << self->cols; self->set++)
      if (bit_count((Word)self->set) == self->row) PAUSE(extend_set(self));
    SWAP(uint64_t *, self->from, self->to);
    report_fraction(component, self->work_done / self->all_work);
  }
  uint64_t ways = 0;
  for (int32_t i = 0; i < self->sets[self->rows] * entries_for(self->rows, self->depth); i++)
    ways += self->from[i];
  natural_set(tally->ways, tally->ways, ways);
  component->method = "rows";
  END;
}
