/* Up to two pieces: all pairs of free squares, less those in conflict. On an empty board of any
 * size the conflicts have a closed form; otherwise they are the graph's edges. */
#include "attack/overlaps.h"
#include "count/counting.h"

typedef struct {
  SignedMoves terms;
  int32_t vertex;
  Wide twice_conflicts;
} FewPieces;

/* Twice the sum over t = 1 .. T of (rows - t dr)(cols - t |dc|). Unsigned arithmetic wraps, and
 * the result is in range. */
static Wide twice_pairs_along(Board board, Move move) {
  uint64_t last = (uint64_t)move.range;
  uint64_t rows = (uint64_t)board.rows;
  uint64_t cols = (uint64_t)board.cols;
  uint64_t down = (uint64_t)move.dr;
  uint64_t across = (uint64_t)ABS(move.dc);
  uint64_t twice_sum = last * (last + 1);
  Wide twice_squares = twice_sum % 3 ? (Wide)twice_sum * ((2 * last + 1) / 3)
                                     : (Wide)(twice_sum / 3) * (2 * last + 1);
  return (Wide)(2 * last) * (rows * cols) - (Wide)twice_sum * (rows * across + cols * down) +
         twice_squares * (down * across);
}

bool count_few(Counting *counting) {
  FRAME(FewPieces, counting);
  const Problem *problem = counting->task->problem;
  const Graph *graph = counting->graph;
  uint64_t free =
      graph ? (uint64_t)graph->count : (uint64_t)(area_of(problem->board) - problem->marks.length);
  BEGIN;
  if (counting->add < 0 || counting->add > 2 || !uses(ctx, NA_SHORTCUT_FORMULAS)) FINISH;
  if (!graph && counting->add && (counting->add == 1 ? problem->given : problem->marks.length))
    FINISH;
  if (counting->add == 2 && !graph && !without_overlaps(self, &problem->shape.piece, &self->terms))
    return false;
  for (int32_t i = 0; i < self->terms.length; i++) {
    Wide pairs = twice_pairs_along(problem->board, self->terms.at[i].move);
    self->twice_conflicts += self->terms.at[i].sign > 0 ? pairs : -pairs;
  }
  for (; counting->add == 2 && graph && self->vertex < graph->count; self->vertex++) {
    self->twice_conflicts += (uint32_t)neighbours(graph, self->vertex).length;
    counting->task->figures[NA_FIGURE_FRACTION] = (double)self->vertex / graph->count;
    PAUSE(5);
  }
  Wide ways = counting->add == 2 ? ((Wide)free * (free - 1) - self->twice_conflicts) >> 1
              : counting->add    ? free
                                 : 1;
  natural_add_wide(counting->tally.ways, counting->tally.ways, ways);
  counting->method = "pairs";
  END;
}
