#include "count/queen_kernel.h"

#include "count/vectors.h"

/* Stacks are measured in bytes. A pass takes at most a batch, and the stack below holds less than
 * one before it, so two batches and a vector's overhang always suffice. */
enum { BATCH = 1024, STACK = 2 * BATCH + 32, VECTOR_BYTES = 16, PASSES_A_RUN = 64 };

/* A child looks so many rows further, for a row or a column that has no square left. More drops
 * more, at a cost for all. */
enum { ROWS_AHEAD = 4 };

typedef struct {
  /* The attacks on this row; its squares still to try; and the queen in the row above. */
  uint8_t cols[STACK], rising[STACK], falling[STACK], untried[STACK], above[STACK];
  int32_t bytes;
  uint32_t open;
  /* Of the next rows of the board; 0 for one that needs no search. */
  uint32_t open_ahead[ROWS_AHEAD];
  /* Columns that must be filled, and have no open square beyond those rows. */
  uint32_t due;
  int32_t gap; /* down from the row above */
  const Leaps *from_above, *from_two_above;
} Level;

/* For each set of dropped elements: the order of bytes that keeps the rest, and how many that is.
 */
typedef struct {
  uint8_t order[256][VECTOR_BYTES];
  uint8_t kept_bytes[256];
} Compaction;

struct QueenKernel {
  Compaction compactions[2]; /* narrow, wide */
  const Leaps *leaps;
  int32_t rows, row, weight, tie_weight;
  uint32_t tie;
  bool wide, has_leaps;
  Level levels[MOST_ROWS];
};

static const Leaps NO_LEAPS;

static const Leaps *leaps_between(const QueenKernel *self, const QueenTask *task, int32_t from,
                                  int32_t to) {
  return from >= 0 && task->depth[to] - task->depth[from] <= 2
             ? &self->leaps[task->depth[to] - task->depth[from]]
             : &NO_LEAPS;
}

QueenKernel *new_queen_kernel(const void *owner, const Leaps *leaps) {
  QueenKernel *self = NEW(owner, QueenKernel, 1);
  if (!self) return NULL;
  self->leaps = leaps;
  self->has_leaps = leaps[1].count || leaps[2].count;
  for (int wide = 0; wide < 2; wide++) {
    Compaction *compaction = &self->compactions[wide];
    for (int dropped = 0; dropped < (wide ? 16 : 256); dropped++)
      for (int byte = 0; byte < VECTOR_BYTES; byte++)
        if (!(dropped >> (byte >> (1 + wide)) & 1))
          compaction->order[dropped][compaction->kept_bytes[dropped]++] = (uint8_t)byte;
  }
  return self;
}

/* A shift by a whole element or more would wrap, so long gaps and long leaps need wide elements. */
static bool needs_wide_shifts(const QueenKernel *self) {
  for (int32_t row = 1; row < self->rows; row++)
    if (self->levels[row].gap >= 16) return true;
  for (int32_t down = 1; down <= 2; down++)
    for (int32_t i = 0; i < self->leaps[down].count; i++)
      if (ABS(self->leaps[down].offsets[i]) >= 16) return true;
  return false;
}

void kernel_start(QueenKernel *self, const QueenTask *task) {
  uint32_t columns = 0;
  for (int32_t row = 0; row < task->rows; row++) columns |= task->open[row];
  int margin = __builtin_ctz(columns);
  bool fills_columns = __builtin_popcount(columns) == task->rows;
  for (int32_t row = task->rows - 1; row >= 0; row--) {
    Level *level = &self->levels[row];
    level->open = task->open[row] >> margin;
    level->gap = row ? task->depth[row] - task->depth[row - 1] : 0;
    level->from_above = leaps_between(self, task, row - 1, row);
    level->from_two_above = leaps_between(self, task, row - 2, row);
    level->due = fills_columns ? columns >> margin : 0;
    memset(level->open_ahead, 0, sizeof level->open_ahead);
    for (int32_t later = row + 1; later < task->rows; later++) {
      int32_t down = task->depth[later] - task->depth[row];
      if (down <= ROWS_AHEAD) level->open_ahead[down - 1] = self->levels[later].open;
      else level->due &= ~self->levels[later].open;
    }
  }
  self->rows = task->rows;
  self->weight = task->weight;
  self->tie_weight = task->tie_weight;
  self->tie = task->tie >> margin;
  self->wide = columns >> margin > UINT16_MAX || needs_wide_shifts(self);
  Level *top = self->levels;
  top->bytes = self->wide ? 4 : 2;
  for (int32_t byte = 0; byte < top->bytes; byte++) {
    uint8_t *masks[] = {top->cols, top->rising, top->falling, top->above};
    for (int32_t i = 0; i < LENGTH(masks); i++) masks[i][byte] = 0;
    top->untried[byte] = (uint8_t)(top->open >> 8 * byte);
  }
  self->row = 0;
}

INLINE Vector leaps_from(Vector queens, const Leaps *leaps, bool wide) {
  Vector attacked = {0};
  for (int32_t i = 0; i < leaps->count; i++)
    attacked |= leaps->offsets[i] > 0 ? shifted_up(queens, leaps->offsets[i], wide)
                                      : shifted_down(queens, -leaps->offsets[i], wide);
  return attacked;
}

INLINE void pass(QueenKernel *self, Level *level, bool wide, bool is_adjacent, bool has_leaps) {
  Level *next = level + 1;
  const int32_t end = level->bytes;
  const int32_t start = MAX(0, end - BATCH);
  const Vector open = splat(next->open, wide);
  const Vector due = splat(next->due, wide);
  Vector open_ahead[ROWS_AHEAD];
  /* What a dead end leaves of each row: nothing, or for a row with no search what cannot occur. */
  Vector hopeless[ROWS_AHEAD];
  for (int i = 0; i < ROWS_AHEAD; i++) {
    open_ahead[i] = splat(next->open_ahead[i], wide);
    hopeless[i] = where_zero(open_ahead[i], wide);
  }
  const Compaction *compaction = &self->compactions[wide];
  /* Every array lies at a fixed distance from `cols`, so three pointers serve. */
  const uint8_t *in = level->cols + start;
  uint8_t *parent = level->cols + start;
  uint8_t *child = next->cols + next->bytes;
  enum { RISING = STACK, FALLING = 2 * STACK, UNTRIED = 3 * STACK, ABOVE = 4 * STACK };
  /* Elements past the end have nothing to try, and so neither survive nor have children. */
  memset(level->untried + end, 0, VECTOR_BYTES);
  for (; in < level->cols + end; in += VECTOR_BYTES) {
    Vector cols = load_vector(in);
    Vector rising = load_vector(in + RISING);
    Vector falling = load_vector(in + FALLING);
    Vector untried = load_vector(in + UNTRIED);
    Vector above = has_leaps ? load_vector(in + ABOVE) : cols;
    Vector queen = untried & negated(untried, wide);
    untried ^= queen;

    uint32_t dropped = zero_elements(untried, wide);
    Vector order = load_vector(compaction->order[dropped]);
    store_shuffled(parent, cols, order);
    store_shuffled(parent + RISING, rising, order);
    store_shuffled(parent + FALLING, falling, order);
    store_shuffled(parent + UNTRIED, untried, order);
    if (has_leaps) store_shuffled(parent + ABOVE, above, order);
    parent += compaction->kept_bytes[dropped];

    /* Read afresh: if the amount is hoisted out of the loop, LLVM 14 shifts element by element. */
    const int gap = is_adjacent ? 1 : *(const volatile int32_t *)&next->gap;
    cols |= queen;
    rising = shifted_down(rising | queen, gap, wide);
    falling = shifted_up(falling | queen, gap, wide);
    untried = open & ~(cols | rising | falling | where_zero(queen, wide));
    if (has_leaps)
      untried &= ~(leaps_from(queen, next->from_above, wide) |
                   leaps_from(above, next->from_two_above, wide));

    Vector owed = due & ~cols;
    for (int i = 0; i < ROWS_AHEAD; i++) {
      Vector attacked = cols | shifted_down(rising, i + 1, wide) | shifted_up(falling, i + 1, wide);
      Vector left = open_ahead[i] & ~attacked;
      untried &= ~where_equal(left, hopeless[i], wide);
      owed &= ~left;
    }
    /* If one due column has no later square, the queen must go there; with two it is too late. */
    untried &= (owed | where_zero(owed, wide)) & where_zero(owed & ~negated(owed, wide), wide);

    dropped = zero_elements(untried, wide);
    order = load_vector(compaction->order[dropped]);
    store_shuffled(child, cols, order);
    store_shuffled(child + RISING, rising, order);
    store_shuffled(child + FALLING, falling, order);
    store_shuffled(child + UNTRIED, untried, order);
    if (has_leaps) store_shuffled(child + ABOVE, queen, order);
    child += compaction->kept_bytes[dropped];
  }
  level->bytes = (int32_t)(parent - level->cols);
  next->bytes = (int32_t)(child - next->cols);
}

static uint64_t count_last_row(const QueenKernel *self, Level *level) {
  uint64_t ways = 0;
  for (int32_t at = 0; at < level->bytes; at += self->wide ? 4 : 2) {
    uint32_t squares = 0;
    memcpy(&squares, level->untried + at, sizeof squares);
    if (!self->wide) squares &= 0xFFFF;
    ways += (uint64_t)(__builtin_popcount(squares & ~self->tie) * self->weight +
                       (squares & self->tie ? self->tie_weight : 0));
  }
  level->bytes = 0;
  return ways;
}

/* The deepest row with a full batch, so that no stack overflows; else the highest with anything. */
static int32_t next_row(const QueenKernel *self, int32_t row) {
  for (row = MIN(row + 1, self->rows - 2); row >= 0; row--)
    if (self->levels[row].bytes >= BATCH) return row;
  for (row = 0; row < self->rows - 1; row++)
    if (self->levels[row].bytes) return row;
  return -1;
}

bool kernel_run(QueenKernel *self, uint64_t *ways) {
  int32_t work = 0;
  for (int passes = 0; passes < PASSES_A_RUN && self->row >= 0; passes++) {
    Level *level = &self->levels[self->row];
    work += 40 + MIN(level->bytes, BATCH);
    if (self->wide) pass(self, level, true, false, self->has_leaps);
    else if (self->has_leaps) pass(self, level, false, false, true);
    else if (level[1].gap == 1) pass(self, level, false, true, false);
    else pass(self, level, false, false, false);
    if (self->row == self->rows - 2) *ways += count_last_row(self, level + 1);
    self->row = next_row(self, self->row);
  }
  context_of(self)->work += work;
  return self->row >= 0;
}
