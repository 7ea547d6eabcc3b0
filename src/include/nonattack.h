/* The C interface of nonattack, and the exports of its WebAssembly module.
 *
 * Every question is a job: create it, fill its inputs, step it until it is done, read the answer,
 * destroy it. Jobs share nothing, do no I/O and read no clock. How the steps are sliced never
 * changes the answer. Every function accepts the NULL of a failed na_create.
 *
 * Squares are (row, column) from 1. Numbers that may pass 2^31 cross as doubles, exact to 2^53.
 * An enum's numbers never change, but for its END. The build makes web/solver/abi.ts from this. */
#ifndef NONATTACK_H
#define NONATTACK_H

#include <stdint.h>

#ifdef __GNUC__
#define NA_EXPORT __attribute__((used, visibility("default")))
#else
#define NA_EXPORT
#endif

typedef struct NaJob NaJob;

/* With the records that each gives: see nonattack_records.h. */
typedef enum {
  NA_TASK_PLACE,     /* an Arrangement; then Groups or Witnesses, if that is its PROOF */
  NA_TASK_ATTACKS,   /* from AT: Totals for the LIST's pieces; Rays and Squares for the last */
  NA_TASK_MAP,       /* CellCounts: how many squares the piece would attack from each */
  NA_TASK_CONFLICTS, /* Conflicts among the given pieces */
  NA_TASK_CHECK,     /* the same, and Attacked */
  NA_TASK_FREE,  /* Squares: where one more piece could stand; for a cover, what is still bare */
  NA_TASK_COUNT, /* Ways, unless there are none; for EACH, one for each size from 0. Once DIVISIBLE,
                    it has the optimal Arrangement if it needed one; give that to each lane as its
                    LIST */
  NA_TASK_ARRANGEMENTS, /* a stream of Arrangements, or for a SET of MixedArrangements */
  NA_TASK_STEPS,        /* a stream of Steps; METHOD names their listing. While it waits for the
                           most that fit, ADDED and BOUND say how that stands */
  NA_TASK_MOST,         /* Totals: the most pieces on an empty board of each side in the LIST */
  NA_TASK_COVERAGE,     /* CellCounts: how many given pieces attack each square */
  NA_TASK_EXPLAIN,      /* Arguments that ADD pieces, or one more than the most, cannot be added */
  NA_TASK_HINT, /* a Hint toward the solution in the LIST, if one is found. For a cover, a CoverHint
                   or a Shortfall: see puzzle/cover_hint.c */
  NA_TASK_GENERATE, /* a puzzle: its Arrangement, and a Group of clues or one for each region */
  NA_TASK_BEST /* the Arrangement with the best SCORE. The LIST has a value for each square, row by
                  row, or is empty if all are 1. ADD is a number, or by default any number */
} NaTask;

typedef enum {
  NA_INPUT_PIECES,  /* bytes: names or Betza strings, each ended by NUL */
  NA_INPUT_MARKS,   /* int32 triples: row, column, and an index into PIECES, NA_HOLE or NA_WALL */
  NA_INPUT_LIST,    /* int32s, as the task says */
  NA_INPUT_REGIONS, /* int32 triples: row, column, and a region below the number of triples */
  NA_INPUT_END
} NaInput;

enum { NA_HOLE = -1, NA_WALL = -2 };
/* EACH keeps the sizes apart. SET adds the pieces in the LIST: pairs of an index into PIECES and a
 * number of copies. */
enum { NA_ADD_MAX = -1, NA_ADD_ANY = -2, NA_ADD_EACH = -3, NA_ADD_SET = -4 };

typedef enum { NA_TRACE_SCAN, NA_TRACE_PAIRING, NA_TRACE_BACKTRACKING, NA_TRACE_MATCHING } NaTrace;

/* A cylinder joins the left and right edges, and a torus also the top and bottom. */
typedef enum { NA_SURFACE_FLAT, NA_SURFACE_CYLINDER, NA_SURFACE_TORUS } NaSurface;

/* PACK asks for the most pieces. The others ask for the fewest that leave each square occupied or
 * attacked; the same with no piece attacked; or attacked, even if occupied. */
typedef enum { NA_GOAL_PACK, NA_GOAL_COVER, NA_GOAL_COVER_INDEPENDENT, NA_GOAL_COVER_TOTAL } NaGoal;

/* What BEST sums: the squares of the added pieces, or the empty ones that are attacked or are not.
 */
typedef enum { NA_SCORE_OCCUPIED, NA_SCORE_ATTACKED, NA_SCORE_UNATTACKED } NaScore;

enum { NA_MOST_VALUE = 1000000000 }; /* of a square, either side of 0 */

typedef enum { NA_CLUES_REGIONS, NA_CLUES_HOLES, NA_CLUES_GIVEN } NaClues;

/* The deepest reasoning that a puzzle needs: about one line, about several, or from a supposition.
 */
typedef enum { NA_LEVEL_EASY, NA_LEVEL_MEDIUM, NA_LEVEL_HARD } NaLevel;

typedef enum {
  NA_OPTION_ROWS,
  NA_OPTION_COLS,
  NA_OPTION_PIECE, /* the piece to add, as an index into PIECES; -1 (the default) for none */
  NA_OPTION_AT_ROW,
  NA_OPTION_AT_COL,
  NA_OPTION_OFFSET, /* the squares or, for ARRANGEMENTS, the arrangements to pass over */
  NA_OPTION_LIMIT,  /* the most squares or conflicts to list */
  NA_OPTION_LEXICOGRAPHIC,
  NA_OPTION_PROOF,
  NA_OPTION_ADD,  /* a number of pieces, or an NA_ADD_; NA_ADD_MAX by default */
  NA_OPTION_PART, /* which of PARTS shares to count, from 0 */
  NA_OPTION_PARTS,
  NA_OPTION_LANE, /* splits the share again; allowed once the same job has shown DIVISIBLE */
  NA_OPTION_LANES,
  NA_OPTION_TRACE,           /* an NaTrace */
  NA_OPTION_WITHOUT,         /* for tests: NaShortcut bits to switch off */
  NA_OPTION_FAIL_ALLOCATION, /* for tests: the n-th allocation from now fails */
  NA_OPTION_SETTLE,          /* may be set between steps: PLACE or BEST ends with its best so far */
  NA_OPTION_REPORT_EVERY,    /* PLACE or BEST gives a BATCH after each such amount of work, and goes
                                on. It has its best, unsorted, if that is new and, for PLACE, within
                                LIMIT */
  NA_OPTION_SURFACE,         /* an NaSurface */
  NA_OPTION_CLUES,           /* an NaClues */
  NA_OPTION_LEVEL,           /* an NaLevel */
  NA_OPTION_SEED,
  NA_OPTION_GOAL, /* an NaGoal. For a cover, NA_ADD_MAX is the fewest, and BOUND is from below */
  NA_OPTION_DISTINCT,       /* turned and mirrored copies count once */
  NA_OPTION_FAVOUR_FINDING, /* PLACE spends most of its work on finding, and little on proving. Any
                               LANE but 0 does this too */
  NA_OPTION_RECORDS_ONLY,   /* saves the work of the outputs that repeat RECORDS */
  NA_OPTION_ALL,            /* backtracking goes on after each arrangement of ADD pieces */
  NA_OPTION_LINES, /* STEPS has a step for each line of the method's listing, and its Variables */
  NA_OPTION_SCORE, /* an NaScore */
  NA_OPTION_MAY_ATTACK, /* BEST lets pieces attack each other */
  NA_OPTION_END
} NaOption;

/* Switching any of these off leaves every count and every maximum as it was. */
typedef enum {
  NA_SHORTCUT_FORMULAS = 1 << 0,
  NA_SHORTCUT_MATCHING = 1 << 1,
  NA_SHORTCUT_REPAIR = 1 << 2,
  NA_SHORTCUT_LINE_FILLING = 1 << 3,
  NA_SHORTCUT_REDUCTIONS = 1 << 4,
  NA_SHORTCUT_COMPONENTS = 1 << 5,
  NA_SHORTCUT_LOCAL_SEARCH = 1 << 6,
  NA_SHORTCUT_FRACTIONAL = 1 << 7,
  NA_SHORTCUT_FERRERS = 1 << 8,
  NA_SHORTCUT_SUBSETS = 1 << 9,
  NA_SHORTCUT_FRONTIER = 1 << 10,
  NA_SHORTCUT_QUEENS = 1 << 11,
  NA_SHORTCUT_SYMMETRY = 1 << 12,
  NA_SHORTCUT_SMALL_CASES = 1 << 13, /* plain search where a cleverer method would not pay */
  NA_SHORTCUT_CUTS = 1 << 14,
  NA_SHORTCUT_TIGHT_GROUPS = 1 << 15,
  NA_SHORTCUT_HOLES = 1 << 16,
  NA_SHORTCUT_ROWS = 1 << 17,
  NA_SHORTCUT_CROSSOVER = 1 << 18,
  NA_SHORTCUT_DIVING = 1 << 19,
  NA_SHORTCUT_LINES = 1 << 20,
  NA_SHORTCUT_RATIOS = 1 << 21
} NaShortcut;

typedef enum {
  NA_STATUS_WORKING,
  NA_STATUS_BATCH, /* a stream has items to read; the next step discards them */
  NA_STATUS_DONE,
  NA_STATUS_INVALID,
  NA_STATUS_CONFLICT,
  NA_STATUS_UNSUPPORTED,
  NA_STATUS_LIMIT,
  NA_STATUS_IMPOSSIBLE
} NaStatus;

/* NONE if it was not asked for, or if the job settled before it was found. */
typedef enum {
  NA_PROOF_NONE,
  NA_PROOF_GROUPS,
  NA_PROOF_FORMULA,
  NA_PROOF_SEARCH,
  NA_PROOF_WITNESSES
} NaProof;

/* Figures can be read between steps, as progress. */
typedef enum {
  NA_FIGURE_ADDED,
  NA_FIGURE_BOUND,
  NA_FIGURE_LEXICOGRAPHIC,
  NA_FIGURE_NODES,
  NA_FIGURE_FRACTION,  /* of a count, a puzzle or an OFFSET, from 0 to 1 */
  NA_FIGURE_DIVISIBLE, /* 1 once a count is in a search that lanes would share */
  NA_FIGURE_BYTES,     /* memory held now */
  NA_FIGURE_PROOF,     /* an NaProof */
  NA_FIGURE_LEVEL,     /* an NaLevel */
  NA_FIGURE_DIVISOR,   /* a DISTINCT count is the sum of its lanes, over this */
  NA_FIGURE_SCORE,     /* of BEST, whose BOUND is a score too. Both hold once it has a METHOD */
  NA_FIGURE_END
} NaFigure;

/* SQUARES, NUMBERS, GROUPS, RAYS and TEXT repeat RECORDS as flat lists: see docs/reference/c.md. */
typedef enum {
  NA_OUTPUT_SQUARES, /* int32 pairs; once the job has failed, the squares that ERROR names */
  NA_OUTPUT_NUMBERS,
  NA_OUTPUT_GROUPS,
  NA_OUTPUT_RAYS,
  NA_OUTPUT_METHOD, /* UTF-8, as are the next three */
  NA_OUTPUT_FORMULA,
  NA_OUTPUT_TEXT,
  NA_OUTPUT_ERROR,
  NA_OUTPUT_RECORDS, /* see nonattack_records.h */
  NA_OUTPUT_PHRASE,  /* ERROR, or else FORMULA, as the JSON of an NaPhrase */
  NA_OUTPUT_END
} NaOutput;

/* NULL only when memory has run out. */
NA_EXPORT NaJob *na_create(NaTask task);

/* Room for an input, for the caller to fill before the first step. NULL fails the job. */
NA_EXPORT void *na_input(NaJob *job, NaInput input, uint32_t bytes);

NA_EXPORT void na_set(NaJob *job, NaOption option, double value);

/* Works for about `budget` units, each a few machine instructions, and always makes progress. */
NA_EXPORT NaStatus na_step(NaJob *job, uint32_t budget);

NA_EXPORT double na_figure(const NaJob *job, NaFigure figure);

/* Valid until the next step. Text is not ended by NUL. */
NA_EXPORT const void *na_output(const NaJob *job, NaOutput output);
NA_EXPORT uint32_t na_output_bytes(const NaJob *job, NaOutput output);

/* Frees all that the job holds, in whatever state it is. */
NA_EXPORT void na_destroy(NaJob *job);

#endif
