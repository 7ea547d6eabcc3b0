/* Rooks with any holes, on a board with few columns: row by row, the ways to use exactly each set
 * of columns. Only sets of a size that can still lead to a wanted total are kept up to date. */
#include "base/bits.h"
#include "base/limbs.h"
#include "count/rook_board.h"

enum { MOST_COLUMNS = 24, MOST_LIMBS = 1 << 25 };

typedef struct {
  uint32_t *open; /* each row's columns */
  uint64_t *ways;
  int32_t rows, cols, limbs, row, set;
} Subsets;

static int32_t bits_in(int32_t n) { return 32 - __builtin_clz((uint32_t)n); }

static bool prepare(Subsets *self, const RookBoard *board, const Component *component) {
  int across = board->lines[1] <= board->lines[0];
  self->cols = board->lines[across];
  self->rows = board->lines[!across];
  if (self->cols > MOST_COLUMNS || is_search_cheaper(component, 1 << self->cols)) return false;
  int32_t bits = 0; /* each column chooses one of its squares */
  for (int32_t col = 0; col < self->cols; col++) bits += bits_in(board->length[across][col]);
  self->limbs = words_for(bits);
  if ((int64_t)self->limbs << self->cols > MOST_LIMBS) return false;
  self->open = NEW(self, uint32_t, self->rows);
  self->ways = NEW(self, uint64_t, self->limbs << self->cols);
  if (!self->ways) return false;
  for (int32_t i = 0; i < component->members.length; i++) {
    uint32_t *row = &self->open[board->line_of[!across].at[i]];
    uint32_t col = 1U << board->line_of[across].at[i];
    if (*row & col) return false;
    *row |= col;
  }
  self->ways[0] = 1;
  return true;
}

static uint64_t *ways_for(const Subsets *self, uint32_t set) {
  return self->ways + (size_t)set * (size_t)self->limbs;
}

/* Works down a chunk of sets, so that each still reads the previous row's values. */
static int32_t add_row(Subsets *self, const Tally *tally) {
  int32_t fewest = tally->fewest - (self->rows - 1 - self->row);
  int32_t most = MIN(tally->most, self->row + 1);
  int32_t work = 0;
  for (int32_t set = self->set - 1; set >= MAX(0, self->set - CHUNK); set--, work++) {
    int32_t size = bit_count((Word)set);
    if (size < fewest || size > most) continue;
    for (uint32_t cols = (uint32_t)set & self->open[self->row]; cols;
         cols &= cols - 1, work += 3 * self->limbs)
      add_limbs(ways_for(self, (uint32_t)set), self->limbs,
                ways_for(self, (uint32_t)set ^ (cols & -cols)), self->limbs);
  }
  return work;
}

bool count_subsets(Component *component) {
  FRAME(Subsets, component);
  Tally *tally = &component->tally;
  BEGIN;
  const RookBoard *board = uses(ctx, NA_SHORTCUT_SUBSETS) ? rook_board_of(self, component) : NULL;
  if (!board || !prepare(self, board, component)) FINISH;
  for (; self->row < self->rows; self->row++) {
    for (self->set = 1 << self->cols; self->set > 0; self->set -= CHUNK)
      PAUSE(add_row(self, tally));
    report_fraction(component, (double)self->row / self->rows);
  }
  for (self->set = 0; self->set < 1 << self->cols; self->set++) {
    int32_t size = bit_count((Word)self->set);
    if (size >= tally->fewest && size <= tally->most)
      natural_add_limbs(tally->ways, ways_of(tally, size), ways_for(self, (uint32_t)self->set),
                        self->limbs);
    PAUSE(4);
  }
  component->method = "subsets";
  END;
}
