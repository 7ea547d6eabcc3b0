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
  ROOT_ITERATIONS = 2000,
  NODE_ITERATIONS = 200,
  /* From the first of these looks on, it stops if its pace would not reach the goal within so many
   * iterations. More patience prunes more nodes, and wastes more on those that must branch anyway.
   */
  ITERATIONS_A_LOOK = 8,
  FIRST_LOOK = 3,
  ROOT_PATIENCE = 1000,
  NODE_PATIENCE = 64,
  /* It restarts after the first, or after that share of all its iterations so far. Restarts speed
   * it up near the optimum, and slow it down far from it. */
  FIRST_RESTART_ITERATIONS = 32,
  RESTART_SHARE = 3,
  /* A value of 0 steps as if it were this share of 1. Less favours the values in use. */
  LEAST_WEIGHT_SHARE = 4,
  /* Passes that add violated cliques at the root. Each lowers the bound, and slows every node. */
  CUT_PASSES = 8,
  /* A search that these many visits have not ended starts again, and cuts at its root. Earlier
   * slows the boards that branching alone would settle; later, those that it never would. */
  VISITS_BEFORE_CUTS = 4,
  LARGEST_WITHOUT_CUTS = 300, /* vertices, above which a component cuts from the start */
  /* Its windows double from the first to the last, each time that so many passes have not taken
   * that share off the distance to the goal. Going on longer gives a better bound, and slower
   * nodes. */
  FIRST_WINDOW = 64,
  LAST_WINDOW = 256,
  IDLE_PASSES = 3,
  PROGRESS_SHARE = 20,
  /* A row may be part of a cut if its slack is below the first share of 1. A cut is kept if it is
   * violated by half the second, and is not too long. */
  SLACK_SHARE = 4,
  VIOLATION_SHARE = 16,
  LONGEST_CUT = 300,
  /* The first of this many equal parts of a window starts no other. More finds more cuts a pass. */
  WINDOW_OVERLAP = 4,
  CUTS_A_WINDOW = 12,
  /* Iterations between passes. More make the cuts better aimed; fewer, the passes quicker. */
  PASS_ITERATIONS = 128,
  /* The frontier programme is tried on a component if its states need no more bits than this. */
  WIDEST_SWEEP = 32,
  /* A dive takes this share of the pieces in doubt at a time, with so many iterations in between,
   * and adds noise of up to that share of 1. Smaller batches and more iterations find more, and
   * take longer. */
  DIVE_BATCH_SHARE = 24,
  DIVE_ITERATIONS = 32,
  DIVE_NOISE_SHARE = 16,
  /* Branch and bound gets this many times the work of diving. */
  DIVING_SHARE = 2,
  /* Local search is crossed with the best this often, in as many moves as there are vertices. More
   * keeps more of its passing gains, and leaves it less time. */
  CROSSOVERS_A_SWEEP = 4,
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
  /* A job that favours finding gives its proofs this many times less. */
  FINDING_SHARE = 12,

  /* A vertex that leaves is barred for the first, plus a random part of the second, moves. Too
   * short cycles, and too long keeps good vertices out. */
  SHORTEST_TENURE = 2,
  TENURE_SPREAD = 8,
  /* How many barred vertices a move passes over before it gives up on a pool. */
  PICK_TRIES = 6,

  /* A cover's reductions compare only vertices of up to this degree. More strikes more, at a cost
   * that grows with its square. */
  COVER_REASON_DEGREE = 16,
  /* The search on bit sets takes over when this few sets are left to take, or when each of them
   * must meet so many needs. Its nodes are far cheaper, and far more where sets are small. */
  ALWAYS_FEW = 3,
  NEEDS_A_SET_FOR_FEW = 12,
  /* As FIRST_VISIT_WORK, for a part of a cover. */
  FIRST_COVER_WORK = 500,
  /* How many of its sets a cover's local search looks at to drop one. More is greedier, and slower.
   */
  DROP_SAMPLES = 50,

  /* Filling restarts after this many failures, and then after twice as many each time. Early
   * restarts escape a bad first choice; late ones keep a refutation from being done twice. */
  FIRST_RESTART = 300,

  /* The work after which the searches of dense.h give up. They cannot pause, so more makes a caller
   * slower to cancel; less loses patches and cliques that would have shortened an argument. */
  QUICK_SEARCH_WORK = 2000000,
  CLIQUE_LISTING_WORK = 8000000,
};
