/* Counts the ways to put one queen in each row, on given squares, without branching on the board.
 *
 * The classic recursion keeps the attacked columns and diagonals as bit masks, and spends its time
 * on mispredicted branches. Here each row has a stack of partial boards. A pass takes a batch of
 * them, a vector at a time, places the next queen on each, and packs the survivors with a shuffle:
 * the parents with squares left to try, and the children with any square in the next row. */
#pragma once

#include "base/memory.h"

enum { MOST_ROWS = 32, MOST_LEAPS = 8 };

/* The columns, relative to a queen's own, that its extra leaps attack in some later row. */
typedef struct {
  int32_t count;
  int32_t offsets[MOST_LEAPS];
} Leaps;

/* One sub-task. Rows that need no search are left out, so a row may be more than 1 below the last.
 * A solution counts as `weight`, or as `tie_weight` if its last queen is on `tie`. */
typedef struct {
  int32_t rows;
  int32_t depth[MOST_ROWS]; /* of each row on the board */
  uint32_t open[MOST_ROWS];
  uint32_t tie;
  int32_t weight, tie_weight;
} QueenTask;

typedef struct QueenKernel QueenKernel;

/* NULL if memory has run out. `leaps` is indexed by how far down they land: 1 or 2. */
QueenKernel *new_queen_kernel(const void *owner, const Leaps *leaps);

/* The task needs two rows or more, each with an open square. If its open squares span no more than
 * 16 columns, a vector holds eight boards instead of four. */
void kernel_start(QueenKernel *self, const QueenTask *task);

/* Works for a while, adding to `ways`, and charges for it. False once the sub-task is done. */
bool kernel_run(QueenKernel *self, uint64_t *ways);
