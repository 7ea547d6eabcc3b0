/* A job's results. NA_OUTPUT_RECORDS is a run of records, each starting on a multiple of 4 bytes. A
 * record starts with an NaRecord, which says which of these structs it is, and its list fills what
 * is left of its `bytes`. A reader should pass over the kinds that it does not know.
 *
 * The build makes their reader, web/solver/records.ts, from this. So each NA_RECORD_ has a struct
 * of the same name, and every field is made of 32-bit words. */
#ifndef NONATTACK_RECORDS_H
#define NONATTACK_RECORDS_H

#include <stdint.h>

typedef enum {
  NA_RECORD_ARRANGEMENT,
  NA_RECORD_MIXED_ARRANGEMENT,
  NA_RECORD_SQUARES,
  NA_RECORD_GROUP,
  NA_RECORD_WITNESSES,
  NA_RECORD_TOTALS,
  NA_RECORD_RAY,
  NA_RECORD_CELL_COUNTS,
  NA_RECORD_CONFLICTS,
  NA_RECORD_ATTACKED,
  NA_RECORD_WAYS,
  NA_RECORD_NAMED,
  NA_RECORD_STEP,
  NA_RECORD_ARGUMENT,
  NA_RECORD_HINT,
  NA_RECORD_PHRASE,
  NA_RECORD_VARIABLE,
  NA_RECORD_SKETCH,
  NA_RECORD_COVER_HINT,
  NA_RECORD_SHORTFALL
} NaRecordKind;

typedef struct {
  NaRecordKind kind;
  uint32_t bytes; /* with this head */
} NaRecord;

static inline const NaRecord *na_next_record(const NaRecord *record) {
  return (const NaRecord *)((const uint32_t *)record + (record->bytes + 3) / 4);
}

/* The parts of records. */

typedef struct {
  int32_t row, col; /* both 0 for no square */
} NaSquare;

typedef struct {
  uint32_t low, high;
} NaWide;

typedef struct {
  NaSquare square;
  int32_t piece; /* its place among the pairs of the LIST */
} NaPlaced;

typedef struct {
  NaSquare attacker, target;
} NaConflict;

typedef enum {
  NA_STEP_START,
  NA_STEP_SKIP,
  NA_STEP_PLACE,
  NA_STEP_REMOVE,
  NA_STEP_DONE,
  NA_STEP_FOUND, /* an arrangement or, with a path, a larger matching */
  NA_STEP_LINE   /* a line of the listing that moves no piece */
} NaStepKind;

/* The lines of the listings. docs/reference/steps.md says which each method has. */
typedef enum {
  NA_LABEL_START,
  NA_LABEL_SKIP,
  NA_LABEL_PLACE,
  NA_LABEL_REMOVE,
  NA_LABEL_DONE,
  NA_LABEL_FOUND,
  NA_LABEL_GIVEN,
  NA_LABEL_ROW,
  NA_LABEL_COLUMN,
  NA_LABEL_CALL,
  NA_LABEL_FAIL,
  NA_LABEL_NEXT,
  NA_LABEL_TRY,
  NA_LABEL_PATH,
  NA_LABEL_FLIP
} NaLabel;

/* Their variables. */
typedef enum {
  NA_VARIABLE_ROW,
  NA_VARIABLE_COL,
  NA_VARIABLE_SEEN,
  NA_VARIABLE_CHECKS,
  NA_VARIABLE_ROWS,
  NA_VARIABLE_COLS,
  NA_VARIABLE_QUEEN,
  NA_VARIABLE_COUNT,
  NA_VARIABLE_G,
  NA_VARIABLE_NEED,
  NA_VARIABLE_U,
  NA_VARIABLE_V,
  NA_VARIABLE_MATE,
  NA_VARIABLE_STUCK
} NaVariableName;

/* One value, any number of them, or one for each row or column. */
typedef enum { NA_SHAPE_SINGLE, NA_SHAPE_LIST, NA_SHAPE_BY_ROW, NA_SHAPE_BY_COL } NaShape;

/* An INDEX numbers a line from 1, and is 0 for none. */
typedef enum { NA_UNIT_COUNT, NA_UNIT_INDEX } NaUnit;

typedef enum {
  NA_SKETCH_PATH,  /* an augmenting path */
  NA_SKETCH_TRAIL, /* the way that a search for one has come */
  NA_SKETCH_MARKS, /* squares that are being looked at */
  NA_SKETCH_GROUP  /* a pair of a matching, or a group of a proof */
} NaSketchKind;

typedef enum { NA_ROLE_ROOT, NA_ROLE_PATCH, NA_ROLE_CASE } NaRole;

typedef enum {
  NA_HINT_SINGLE,   /* a line has one square left, which takes a piece */
  NA_HINT_BLOCKING, /* a piece on a target would leave a line no square */
  NA_HINT_CONFINED, /* some lines lie within as many of another family, which have none to spare */
  NA_HINT_EXCLUDED, /* too few pieces fit with one on the target */
  NA_HINT_FORCED,   /* too few fit without */
  NA_HINT_OPEN      /* no square is in every solution, and none is easily ruled out */
} NaHintKind;

typedef enum {
  NA_SHORTFALL_STRANDED,  /* no piece can cover this square */
  NA_SHORTFALL_WITNESSES, /* no piece can cover two of these squares, and they outnumber the pieces
                           */
  NA_SHORTFALL_REACH,     /* no piece covers more than these, as one on `widest` does: too few */
  NA_SHORTFALL_SEARCH     /* only a search shows it */
} NaShortfallKind;

/* Why a CoverHint's square is the one to take. For the last two, only a search shows that it is. */
typedef enum {
  NA_BASIS_RIVALS, /* each other coverer has a Shortfall, or covers no bare square that it does not
                    */
  NA_BASIS_WIDEST, /* no other coverer covers more bare squares */
  NA_BASIS_SEARCH
} NaBasis;

/* The records. */

/* Added pieces. */
typedef struct {
  NaRecord head;
  NaSquare squares[];
} NaArrangement;

typedef struct {
  NaRecord head;
  NaPlaced pieces[];
} NaMixedArrangement;

/* The squares that were asked for, sorted. */
typedef struct {
  NaRecord head;
  NaSquare squares[];
} NaSquares;

/* Squares that belong together, such as a line, a region, or a clique in a proof. */
typedef struct {
  NaRecord head;
  NaSquare squares[];
} NaGroup;

/* Bare squares of which no piece covers two. Then perhaps an NaGroup for each: the squares from
 * which it can be covered. */
typedef struct {
  NaRecord head;
  NaSquare squares[];
} NaWitnesses;

/* One for each item of the LIST. */
typedef struct {
  NaRecord head;
  NaWide totals[];
} NaTotals;

/* One move of a piece, followed as far as it goes. */
typedef struct {
  NaRecord head;
  int32_t row_step, col_step, steps;
  int32_t attacked; /* its steps, less any holes */
} NaRay;

/* One for each square, by rows; -1 on holes and walls. */
typedef struct {
  NaRecord head;
  int32_t counts[];
} NaCellCounts;

/* Two pieces in one region are listed both ways. */
typedef struct {
  NaRecord head;
  NaConflict conflicts[];
} NaConflicts;

/* Numbers of empty squares. */
typedef struct {
  NaRecord head;
  NaWide attacked, unattacked;
} NaAttacked;

/* A count, in base 2^32, lowest digit first. */
typedef struct {
  NaRecord head;
  uint32_t ways[];
} NaWays;

/* What the text before it names. (2, 0) is a row, and (0, 2) a column. */
typedef struct {
  NaRecord head;
  NaSquare places[];
} NaNamed;

/* The text before it as data, for another language: see docs/how-to/translating.md. An example is
 * {"id":"solver-pairing-place","args":{"row":{"row":2},"column":{"col":3}}}. A square has both
 * parts, and a number past 2^53 is a string. */
typedef struct {
  NaRecord head;
  char json[];
} NaPhrase;

/* A move of a textbook method. An NaNamed and an NaPhrase follow, and then any NaVariables and
 * NaSketches. */
typedef struct {
  NaRecord head;
  NaStepKind move;
  NaLabel label;
  NaSquare square;
  NaSquare by; /* for a skip: the piece that rules the square out */
  char text[]; /* UTF-8 */
} NaStep;

/* As it stands after the step before it. */
typedef struct {
  NaRecord head;
  NaVariableName name;
  NaShape shape;
  NaUnit unit;
  NaWide values[];
} NaVariable;

/* Squares to draw for the step before it. */
typedef struct {
  NaRecord head;
  NaSketchKind role;
  NaSquare squares[];
} NaSketch;

/* One step of an argument that at most `most` more pieces fit. Its NaGroups follow. The steps come
 * level by level, so each is a patch or a case of the first step that still awaits one. */
typedef struct {
  NaRecord head;
  NaRole role;
  int32_t most, groups, patches, cases;
  NaSquare square;    /* of a case */
  NaSquare squares[]; /* of a patch */
} NaArgument;

/* For the first three reasons, an NaGroup follows for each open line of the family or two, and it
 * is about the first `about` of each family. For the next two, an argument follows. */
typedef struct {
  NaRecord head;
  NaHintKind reason;
  int32_t about;
  NaSquare targets[];
} NaHint;

/* A cover can be finished with a piece on `best`, which is among the `coverers` of the square
 * `bare`. An NaGroup follows, of the bare squares that it covers. Then come the Shortfalls of its
 * rivals. */
typedef struct {
  NaRecord head;
  NaSquare bare, best;
  NaBasis basis;
  NaSquare coverers[];
} NaCoverHint;

/* Why the pieces that are left cannot finish a cover, once one stands on `taken`, if that is a
 * square. Except after a search, an NaGroup of the bare squares follows. Then each witness has an
 * NaGroup: the squares from which it can be covered. */
typedef struct {
  NaRecord head;
  NaShortfallKind reason;
  NaSquare taken, widest;
  NaSquare squares[];
} NaShortfall;

#endif
