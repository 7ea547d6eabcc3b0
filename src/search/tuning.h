/* The constants that tune the search, and what each trades. None can change an optimum. Work is in
 * the units of the job's meter, and a SHARE of n means one n-th. */
#pragma once

/* The scheduler and its visits. */
enum {
  /* A component's first visit gets FIRST_PACKING_WORK or the like for each vertex, and
   * each later one twice the last, up to LONGEST_VISIT_WORK. Short visits let easy components
   * finish early; long ones waste less on coming back. */
  FIRST_PACKING_WORK = 1500,
  FIRST_WEIGHTED_WORK = 10000,
  FIRST_COVERING_WORK = 500,
  LONGEST_VISIT_WORK = 60000000,
  /* Local search makes FIRST_MOVES for each vertex before any branching, since a good start prunes
   * from the first node. After that it gets a LOCAL_SEARCH_SHARE of the work that the tree gets. */
  FIRST_MOVES = 4,
  LOCAL_SEARCH_SHARE = 4,
  /* After IDLE_VISITS that have found nothing better, the best is likely known, and local search
   * and dives get only an IDLE_SHARE of their usual work. */
  IDLE_VISITS = 12,
  IDLE_SHARE = 5,
  /* A job that favours finding gives the tree only a FINDING_SHARE of its usual work. */
  FINDING_SHARE = 12,
  /* A packing gets the frontier programme if its states fit in WIDEST_PACKING_FRONTIER bits. */
  WIDEST_PACKING_FRONTIER = 32,
  /* A cover with more than MOST_ATTACKS_FOR_TREE gets no tree, and so no fractional bound. They
   * would take hundreds of megabytes, in steps too long to stop, and gain little on division. */
  MOST_ATTACKS_FOR_TREE = 1000000,
};

/* Orders for the frontier programme. */
enum {
  /* They get a NARROWING_SHARE of the work that the programme gets, until the tries times the
   * bits by which they are too wide pass NARROWING_HOPE. It starts again if one promises a
   * RESTART_GAIN times fewer states. */
  NARROWING_SHARE = 4,
  NARROWING_HOPE = 128,
  RESTART_GAIN = 2,
  /* A variable may jump QUEUE_REACH places. A bit is worth LEAST_EAGERNESS places, plus a random
   * part of EAGERNESS_SPREAD: more finds deeper pockets, and leaves a more ragged edge. Passes go
   * back to the best order when theirs has DRIFT times its states. */
  QUEUE_REACH = 128,
  LEAST_EAGERNESS = 4,
  EAGERNESS_SPREAD = 64,
  DRIFT = 8,
  /* A visit gives it up to TURNS_TO_FINISH turns, while its pace says that they would end it. */
  TURNS_TO_FINISH = 10,
};

/* Reductions. They reason only from vertices of up to a REASON_DEGREE. More strikes more, at a cost
 * that grows with its square, which a packing's root can afford far better than its nodes. */
enum {
  ROOT_REASON_DEGREE = 40,
  NODE_REASON_DEGREE = 6,
  COVER_REASON_DEGREE = 16,
  /* is_unconfined follows a chain of up to MOST_ASSUMED vertices. */
  MOST_ASSUMED = 6,
};

/* Small nodes, at which many cheap steps on bit sets beat a few with the fractional bound. */
enum {
  /* A packing's node is small with up to MOST_FOR_BIT_SETS vertices. */
  MOST_FOR_BIT_SETS = 70,
  /* A cover's node is small if ALWAYS_SMALL_SETS are left to take, or if each that is left must
   * meet NEEDS_A_LARGE_SET needs. */
  ALWAYS_SMALL_SETS = 3,
  NEEDS_A_LARGE_SET = 12,
  /* Or if its lines have at most CROSSINGS_A_SET. Walls make more, and favour the fractional bound.
   */
  CROSSINGS_A_SET = 2,
  /* With up to FEW_LARGE_SETS left, even the root of a small cover goes without that bound. */
  FEW_LARGE_SETS = 5,
  /* With fewer than FEWEST_TO_RELAX left of a quota, scoring goes without the fractional bound, and
   * so does a packing of up to MOST_FOR_BIT_SETS vertices. */
  FEWEST_TO_RELAX = 5,
};

/* The fractional bound. */
enum {
  /* More ITERATIONS give a lower bound and fewer nodes, each slower. */
  ROOT_ITERATIONS = 2000,
  NODE_ITERATIONS = 200,
  /* has_stalled looks every ITERATIONS_A_LOOK or more. From the FIRST_LOOK on, it stops a bound
   * whose pace would not reach the target within PATIENCE iterations. More PATIENCE prunes more
   * nodes, and wastes more on those that must branch anyway. */
  ITERATIONS_A_LOOK = 8,
  FIRST_LOOK = 3,
  ROOT_PATIENCE = 1000,
  NODE_PATIENCE = 64,
  /* step_rows restarts after FIRST_RESTART_ITERATIONS, or a RESTART_SHARE of all the iterations so
   * far. Restarts speed it up near the optimum, and slow it down far from it. */
  FIRST_RESTART_ITERATIONS = 32,
  RESTART_SHARE = 3,
  /* step_at treats a value of 0 as a LEAST_VALUE_SHARE of ONE. Less favours those in use. */
  LEAST_VALUE_SHARE = 4,
  /* choose_scale starts afresh once the weights span less than a RESCALE_SHARE of what they did.
   * With a quota, it raises them until the lightest is QUOTA_HEADROOM times that span. More makes
   * the bound less ready to leave the quota unmet, and slower to settle. */
  RESCALE_SHARE = 64,
  QUOTA_HEADROOM = 1,
  /* round_greedily sorts the primal values into ROUNDING_BANDS: finer is better, and slower. */
  ROUNDING_BANDS = 16,
};

/* Cuts. Each lowers the bound, and slows every node. */
enum {
  /* A tree that has no other cuts makes up to CLIQUE_PASSES at its root. */
  CLIQUE_PASSES = 8,
  /* A tree that VISITS_BEFORE_CUTS have not ended starts again, and cuts at its root. Earlier slows
   * the boards that branching alone would settle; later, those that it never would. A packing with
   * more than LARGEST_WITHOUT_CUTS vertices cuts from the start. */
  VISITS_BEFORE_CUTS = 4,
  LARGEST_WITHOUT_CUTS = 300,
  /* The window doubles from FIRST_WINDOW to LAST_WINDOW, each time that IDLE_PASSES have not taken
   * a PROGRESS_SHARE off the distance to the target. Going on longer gives a better bound. */
  FIRST_WINDOW = 64,
  LAST_WINDOW = 256,
  IDLE_PASSES = 3,
  PROGRESS_SHARE = 20,
  /* A row may be part of a cut if its slack is below a SLACK_SHARE of ONE. A cut is kept if it is
   * violated by half a VIOLATION_SHARE of ONE, and has at most LONGEST_CUT members. */
  SLACK_SHARE = 4,
  VIOLATION_SHARE = 16,
  LONGEST_CUT = 300,
  /* A row in the first CORE_SHARE of a window starts no other window. A smaller core, or more
   * CUTS_A_WINDOW, finds more cuts a pass. */
  CORE_SHARE = 4,
  CUTS_A_WINDOW = 12,
  /* More PASS_ITERATIONS between passes make the cuts better aimed; fewer, the passes quicker. */
  PASS_ITERATIONS = 128,
};

/* Finding solutions. */
enum {
  /* Dives get a DIVING_SHARE of the work that the tree gets. Each step takes a DIVE_BATCH_SHARE of
   * the pieces in doubt, after DIVE_ITERATIONS, with noise of up to a DIVE_NOISE_SHARE of ONE.
   * Smaller batches and more iterations find more, and take longer. */
  DIVING_SHARE = 2,
  DIVE_BATCH_SHARE = 24,
  DIVE_ITERATIONS = 32,
  DIVE_NOISE_SHARE = 16,
  /* In as many moves as there are vertices, the tabu search is crossed with the best
   * CROSSOVERS_A_SWEEP times. More keeps more of its passing gains, and leaves it less time. */
  CROSSOVERS_A_SWEEP = 4,
  /* A vertex that leaves is tabu for SHORTEST_TENURE moves, plus a random part of TENURE_SPREAD.
   * Too short cycles, and too long keeps good vertices out. A move passes over PICK_TRIES tabu
   * vertices before it gives up on a pool. */
  SHORTEST_TENURE = 2,
  TENURE_SPREAD = 8,
  PICK_TRIES = 6,
  /* Annealing starts each cooling at a HEAT_SHARE of the span of the weights. The first takes
   * FIRST_COOLING moves for each vertex, and each later one twice the last. It chooses a variable
   * from up to ANNEALING_TRIES: more is greedier. */
  HEAT_SHARE = 16,
  FIRST_COOLING = 4,
  ANNEALING_TRIES = 16,
  /* drop_one looks at DROP_SAMPLES of a cover's sets. More is greedier, and slower. */
  DROP_SAMPLES = 50,
};

/* The searches that stand apart. */
enum {
  /* filling.c restarts after FIRST_RESTART failures, and then after twice as many each time. Early
   * restarts escape a bad first choice; late ones keep a refutation from being done twice. */
  FIRST_RESTART = 300,
  /* `fits` gives up after QUICK_SEARCH_WORK, and `list_cliques` after CLIQUE_LISTING_WORK. They
   * cannot pause, so more makes a caller slower to cancel; less loses patches and cliques that
   * would have shortened an argument. */
  QUICK_SEARCH_WORK = 2000000,
  CLIQUE_LISTING_WORK = 8000000,
};
