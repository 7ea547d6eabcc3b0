/* Min-conflicts for pieces that include the rook, after Sosič and Gu. Open rows are paired with
 * open columns at random, avoiding conflicts where a few tries can; then a piece in conflict swaps
 * columns with another whenever that makes things no worse. Diagonals are counters, so there is no
 * graph, and memory is linear in the side. It proves nothing but the bound of one piece a line. */
#include "base/numbers.h"
#include "place/open_lines.h"

enum {
  FIRST_TRIES = 48,
  SMALL_GRAPH = 700,       /* line filling is quicker below this */
  LONGEST_WALK = 256,      /* steps a conflict test may take on a board too large to visit */
  SWAPS_A_SLOT = 300,      /* before giving way to the methods that need a graph */
  SWAPS_ALONE = 100000000, /* before giving up, where there are none */
};

/* Slot i pairs the i-th open row with cols[i]. Slots past the last row, and those with column 0,
 * hold no piece. Of any two pieces in conflict, at least one is a suspect. */
typedef struct {
  OpenLines *open;
  Board board;
  int32_t slots, slot, full;
  int32_t *cols, *col_in_row;
  int32_t *on_diagonal[2]; /* NULL unless the piece rides that slope */
  Piece walked;            /* its other moves */
  int32_t test_cost;
  Ints suspects;
  bool *is_suspect;
  int64_t swaps_left;
  int32_t publish_at;
  Random random;
} Repair;

/* 0 if the slot holds no piece. */
static Square square_in(const Repair *self, int32_t slot, int32_t col) {
  return col && slot < self->open->rows.length ? square_at(self->open->rows.at[slot], col) : 0;
}

static int32_t conflicts_at(const Repair *self, Square square) {
  if (!square) return 0;
  int32_t count = !is_open(self->open, square);
  for (int slope = 0; slope < 2; slope++)
    if (self->on_diagonal[slope])
      count += self->on_diagonal[slope][diagonal_of(self->board, square, slope)];
  for (int32_t i = 0; i < self->walked.count; i++) {
    Move move = self->walked.moves[i];
    for (int32_t k = -steps_from(self->board, square, reversed(move)),
                 last = steps_from(self->board, square, move);
         k <= last; k++)
      count += k && self->col_in_row[row_of(square) + k * move.dr] == col_of(square) + k * move.dc;
  }
  return count;
}

static void tally(Repair *self, Square square, int32_t change) {
  if (!square) return;
  self->col_in_row[row_of(square)] = change > 0 ? col_of(square) : 0;
  for (int slope = 0; slope < 2; slope++)
    if (self->on_diagonal[slope])
      self->on_diagonal[slope][diagonal_of(self->board, square, slope)] += change;
}

/* These two return the conflicts that they remove or make. */
static int32_t lift(Repair *self, int32_t slot) {
  Square square = square_in(self, slot, self->cols[slot]);
  tally(self, square, -1);
  return conflicts_at(self, square);
}

static int32_t drop(Repair *self, int32_t slot) {
  Square square = square_in(self, slot, self->cols[slot]);
  int32_t conflicts = conflicts_at(self, square);
  tally(self, square, 1);
  return conflicts;
}

static void swap_columns(Repair *self, int32_t a, int32_t b) {
  SWAP(int32_t, self->cols[a], self->cols[b]);
}

static void suspect(Repair *self, int32_t slot) {
  if (!self->is_suspect[slot]) append(&self->suspects, slot);
  self->is_suspect[slot] = true;
}

static int32_t fill_slot(Repair *self, int32_t slot) {
  int32_t tries = 0;
  do {
    swap_columns(self, slot, slot + random_below(&self->random, self->slots - slot));
    tries++;
  } while (tries < FIRST_TRIES && conflicts_at(self, square_in(self, slot, self->cols[slot])));
  if (drop(self, slot)) suspect(self, slot);
  return tries;
}

static void try_swap(Repair *self) {
  int32_t *picked = &self->suspects.at[random_below(&self->random, self->suspects.length)];
  int32_t a = *picked;
  ASSERT(self->is_suspect[a]);
  int32_t before = lift(self, a);
  int32_t b = random_below(&self->random, self->slots);
  if (!before) {
    self->is_suspect[a] = false;
    *picked = self->suspects.at[--self->suspects.length];
  } else if (a != b) {
    before += lift(self, b);
    swap_columns(self, a, b);
    int32_t after = drop(self, a);
    int32_t after_b = drop(self, b);
    if (after + after_b <= before) {
      if (after_b) suspect(self, b);
      return;
    }
    tally(self, square_in(self, a, self->cols[a]), -1);
    tally(self, square_in(self, b, self->cols[b]), -1);
    swap_columns(self, a, b);
    tally(self, square_in(self, b, self->cols[b]), 1);
  }
  tally(self, square_in(self, a, self->cols[a]), 1);
}

static Square settled_square(const Repair *self, int32_t slot) {
  return self->is_suspect[slot] ? 0 : square_in(self, slot, self->cols[slot]);
}

/* Offers the slots filled so far, less the suspects. */
static void publish(Repair *self, Placing *placing) {
  int32_t count = 0;
  for (int32_t slot = 0; slot < self->slot; slot++) count += settled_square(self, slot) != 0;
  self->publish_at = self->suspects.length / 4;
  if (!offer(placing, "min-conflicts", count, false)) return;
  for (int32_t slot = 0; slot < self->slot; slot++)
    if (settled_square(self, slot)) add_square(placing, settled_square(self, slot));
}

static void prepare(Repair *self, const Shape *shape) {
  self->board = shape->board;
  self->slots = MAX(self->open->rows.length, self->open->cols.length);
  self->full = MIN(self->open->rows.length, self->open->cols.length);
  for (int32_t i = 0; i < shape->piece.count; i++) {
    Move move = shape->piece.moves[i];
    if (!move.dr || !move.dc) continue;
    if (is_long_diagonal(move)) {
      self->on_diagonal[slope_of(move)] =
          NEW(self, int32_t, self->board.rows + self->board.cols + 1);
      continue;
    }
    piece_add(&self->walked, move);
    self->test_cost += 2 * move.range;
  }
  self->cols = NEW(self, int32_t, self->slots);
  self->col_in_row = NEW(self, int32_t, self->board.rows + 1);
  self->suspects.at = NEW(self, int32_t, self->slots);
  self->is_suspect = NEW(self, bool, self->slots);
  for (int32_t i = 0; self->cols && i < self->open->cols.length; i++)
    self->cols[i] = self->open->cols.at[i];
}

bool repair(Placing *placing) {
  FRAME(Repair, placing);
  const Graph *graph = placing->graph;
  const Shape *shape = graph ? graph->shape : &placing->problem->shape;
  BEGIN;
  if (is_settled(placing) || !uses(ctx, NA_SHORTCUT_REPAIR) || !shape_includes(shape, "R")) FINISH;
  if (graph && graph->count < SMALL_GRAPH && uses(ctx, NA_SHORTCUT_SMALL_CASES)) FINISH;
  self->open = NEW(self, OpenLines, 1);
  AWAIT(find_open_lines(self->open, placing));
  if (!self->open->usable) FINISH;
  prepare(self, shape);
  RETURN_IF_FAILED;
  if (graph ? self->full <= to_beat(placing) : self->test_cost > LONGEST_WALK) FINISH;
  if (!graph) bound_by_free_lines(placing, self->open->rows.length, self->open->cols.length);
  self->test_cost = 25 + 4 * self->test_cost;

  for (; self->slot < self->slots; self->slot++) {
    bool is_power_of_two = self->slot && !(self->slot & (self->slot - 1));
    if (is_power_of_two) publish(self, placing);
    PAUSE((int64_t)self->test_cost * fill_slot(self, self->slot));
  }
  publish(self, placing);
  self->swaps_left = graph ? (int64_t)SWAPS_A_SLOT * self->slots + graph->count : SWAPS_ALONE;
  for (; self->suspects.length && self->swaps_left; self->swaps_left--) {
    try_swap(self);
    if (self->suspects.length <= self->publish_at) publish(self, placing);
    PAUSE(4 * self->test_cost);
  }
  publish(self, placing);
  END;
}
