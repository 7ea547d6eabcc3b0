/* The constants that tune the search, and what each trades. None can change a maximum. Work is in
 * the units of the job's meter. */
#pragma once

enum {
  /* Reductions use only neighbours of up to this degree as the reason to strike a vertex. More
   * strikes more, at a cost that grows with its square. The root can afford far more than a node.
   */
  ROOT_REASON_DEGREE = 40,
  NODE_REASON_DEGREE = 6,
  /* How long a chain of assumptions the test for an unconfined vertex follows. */
  MOST_ASSUMED = 6,

  /* Up to this many vertices, many cheap nodes on bit sets beat a few with the fractional bound. */
  MOST_FOR_BIT_SETS = 70,

  /* Iterations of the fractional bound. More give a lower bound and fewer nodes, each slower. */
  ROOT_ITERATIONS = 400,
  NODE_ITERATIONS = 100,
  /* It looks at its pace this often, and stops if so many more looks would not reach its goal. More
   * patience prunes more nodes, and wastes more on those that must branch anyway. */
  ITERATIONS_A_LOOK = 8,
  LOOKS_OF_PATIENCE = 4,
  /* Passes that add violated cliques at the root. Each lowers the bound, and slows every node. */
  CUT_PASSES = 8,
  /* Rounding sorts the primal values into this many bands: finer is better, and slower. */
  ROUNDING_BANDS = 16,

  /* A component's first visit gets this much work a vertex, and each later one twice the last.
   * Short visits let easy components finish early; long ones waste less on coming back. */
  FIRST_VISIT_WORK = 1500,
  LONGEST_VISIT_WORK = 60000000,
  /* Moves of local search a vertex before any branching. A good start prunes from the first node.
   */
  FIRST_MOVES = 4,
  /* After that, branch and bound gets this many times the work of local search: proof against luck.
   */
  BRANCHING_SHARE = 4,

  /* A vertex that leaves is barred for the first, plus a random part of the second, moves. Too
   * short cycles, and too long keeps good vertices out. */
  SHORTEST_TENURE = 2,
  TENURE_SPREAD = 8,
  /* How many barred vertices a move passes over before it gives up on a pool. */
  PICK_TRIES = 6,

  /* Filling restarts after this many failures, and then after twice as many each time. Early
   * restarts escape a bad first choice; late ones keep a refutation from being done twice. */
  FIRST_RESTART = 300,

  /* The work after which the searches of dense.h give up. They cannot pause, so more makes a caller
   * slower to cancel; less loses patches and cliques that would have shortened an argument. */
  QUICK_SEARCH_WORK = 2000000,
  CLIQUE_LISTING_WORK = 8000000,
};
