#include "count/line_plan.h"

/* The last column is a spare, for a row that is not a column too. */
enum { COLUMNS = 30, ROW_SHIFT = 2 * COLUMNS };

/* Two bits of the state. A column with both has a piece that another must guard. */
enum { HAS_PIECE = 1, IS_OWED = 2, COLUMN_BITS = 3 };

/* The top bits. How many pieces a row gets is chosen before its crossings are passed. A piece
 * moves a row that is owed one to the next state. */
typedef enum { STAYS_EMPTY, OWED_ONLY_ONE, HAS_ONLY_ONE, OWED_TWO, OWED_ONE, HAS_ENOUGH } RowState;

/* A row's first stage is taken if it is to get its first piece, and its second if a second too. */
typedef enum { FIRST_IN_ROW, SECOND_IN_ROW, CROSSING, LAST_STAGE } StageKind;

typedef struct {
  StageKind kind;
  int32_t column;    /* for FIRST_IN_ROW, the one that the row has been until now */
  Crossing crossing; /* with the row first */
  bool ends_column;
  Word peers; /* the columns that are alike with this one after it */
} LineStage;

typedef struct {
  NaGoal goal;
  VECTOR(LineStage) stages;
} Rules;

static int32_t column_in(Word bits, int32_t column) {
  return (int32_t)(bits >> 2 * column & COLUMN_BITS);
}

static Word with_column(Word bits, int32_t column, int32_t state) {
  return bits ^ (Word)(column_in(bits, column) ^ state) << 2 * column;
}

static Word with_row(Word bits, RowState state) {
  return (bits & (((Word)1 << ROW_SHIFT) - 1)) | (Word)state << ROW_SHIFT;
}

static bool is_owed(RowState row) {
  return row == OWED_ONLY_ONE || row == OWED_TWO || row == OWED_ONE;
}

static Word sort_columns(Word bits, Word columns) {
  int32_t count[COLUMN_BITS + 1] = {0};
  FOR_BITS (column, &columns, 1) count[column_in(bits, column)]++;
  int32_t state = 0;
  FOR_BITS (column, &columns, 1) {
    while (!count[state]) state++;
    count[state]--;
    bits = with_column(bits, column, state);
  }
  return bits;
}

static bool open_row(const Rules *rules, const LineStage *stage, Word *bits, bool is_taken) {
  int32_t column = column_in(*bits, stage->column);
  RowState row = is_taken ? OWED_ONLY_ONE : STAYS_EMPTY;
  if (column == HAS_PIECE)
    row = rules->goal == NA_GOAL_COVER_INDEPENDENT ? HAS_ONLY_ONE : HAS_ENOUGH;
  if (column == (HAS_PIECE | IS_OWED)) row = OWED_ONE;
  *bits = with_column(with_row(*bits, row), stage->column, 0);
  return is_taken ? !(column & HAS_PIECE) : column != IS_OWED;
}

static bool pass_crossing(const Rules *rules, const LineStage *stage, Word *bits, bool is_taken) {
  const Crossing *crossing = &stage->crossing;
  RowState row = (RowState)(*bits >> ROW_SHIFT);
  int32_t column = column_in(*bits, stage->column);
  if (is_taken) {
    if (!crossing->pieces) return false;
    if (rules->goal == NA_GOAL_COVER_INDEPENDENT && column & HAS_PIECE) return false;
    bool is_alone = row == OWED_ONLY_ONE && !(column & HAS_PIECE) && !crossing->takes_two[1];
    bool is_unguarded = is_alone && crossing->is_need && rules->goal == NA_GOAL_COVER_TOTAL;
    column = HAS_PIECE | (is_unguarded ? IS_OWED : 0);
    for (int32_t piece = 0; piece <= crossing->takes_two[0]; piece++) {
      if (row == STAYS_EMPTY || row == HAS_ONLY_ONE) return false;
      row += is_owed(row);
    }
  } else if (crossing->is_need && row == STAYS_EMPTY && !column) {
    column = IS_OWED;
  }
  *bits = with_column(with_row(*bits, row), stage->column, stage->ends_column ? 0 : column);
  *bits = sort_columns(*bits, stage->peers);
  return !(stage->ends_column && column & IS_OWED);
}

static bool pass_stage(const void *line_rules, int32_t place, Word *bits, bool is_taken) {
  const Rules *rules = line_rules;
  const LineStage *stage = &rules->stages.at[place];
  RowState row = (RowState)(*bits >> ROW_SHIFT);
  switch (stage->kind) {
  case FIRST_IN_ROW: return !is_owed(row) && open_row(rules, stage, bits, is_taken);
  case SECOND_IN_ROW:
    if (is_taken) *bits = with_row(*bits, OWED_TWO);
    return !is_taken || (row == OWED_ONLY_ONE && rules->goal != NA_GOAL_COVER_INDEPENDENT);
  case CROSSING: return pass_crossing(rules, stage, bits, is_taken);
  default: *bits = 0; return !is_owed(row) && !is_taken;
  }
}

/* Its figures are of the crossings that are still to be passed. */
typedef struct {
  const LineGraph *graph;
  Rules *rules;
  int32_t column_of[MOST_LINES], line_in[COLUMNS], columns;
  bool can_be_row[MOST_LINES];
  int32_t degree[MOST_LINES];
  uint64_t joins[MOST_LINES][MOST_LINES]; /* a byte for each kind of crossing, which counts them */
} Planner;

static void count_in(Planner *self, const Crossing *crossing, int32_t sign) {
  int32_t kind = 2 * MIN(crossing->pieces, 3) + crossing->is_need;
  for (int32_t end = 0; end < 2; end++) {
    self->degree[crossing->lines[end]] += sign;
    self->joins[crossing->lines[end]][crossing->lines[!end]] += (uint64_t)sign << 8 * kind;
  }
}

/* Whether swapping the two lines would leave the rest of the graph as it is. */
static bool are_alike(const Planner *self, int32_t line, int32_t other) {
  for (int32_t third = 0; third < self->graph->count; third++)
    if (third != line && third != other && self->joins[line][third] != self->joins[other][third])
      return false;
  return self->joins[line][line] == self->joins[other][other] &&
         self->graph->copies[line] == self->graph->copies[other];
}

/* The columns are the smaller family, or every line if there is one family. False if too many. */
static bool choose_columns(Planner *self) {
  const LineGraph *graph = self->graph;
  int32_t in_second = 0;
  for (int32_t line = 0; line < graph->count; line++) in_second += graph->family[line];
  int32_t family = in_second && 2 * in_second <= graph->count;
  for (int32_t line = 0; line < graph->count; line++) {
    self->can_be_row[line] = !in_second || graph->family[line] != family;
    self->column_of[line] = graph->family[line] == family ? self->columns : COLUMNS - 1;
    if (graph->family[line] != family) continue;
    if (self->columns == COLUMNS - 1) return false;
    self->line_in[self->columns++] = line;
  }
  return true;
}

/* The shortest, since full rows leave all the columns alike. -1 if none is left. */
static int32_t next_row(const Planner *self) {
  int32_t row = -1;
  for (int32_t line = 0; line < self->graph->count; line++)
    if (self->can_be_row[line] && self->degree[line] &&
        (row < 0 || self->degree[line] < self->degree[row]))
      row = line;
  return row;
}

static void add_stage(Rules *rules, LineStage stage) { PUSH(rules, rules->stages, stage); }

/* A row that crosses itself does so in the column that it has left, which ends at once. */
static void plan_crossing(Planner *self, Crossing crossing, int32_t row) {
  if (crossing.lines[0] != row) {
    SWAP(int32_t, crossing.lines[0], crossing.lines[1]);
    SWAP(bool, crossing.takes_two[0], crossing.takes_two[1]);
  }
  int32_t line = crossing.lines[1];
  if (crossing.lines[0] != row || !self->joins[row][line]) return;
  count_in(self, &crossing, -1);
  LineStage stage = {CROSSING, self->column_of[line], crossing,
                     .ends_column = line == row || !self->degree[line]};
  for (int32_t column = 0; !stage.ends_column && column < self->columns; column++)
    if (self->line_in[column] != row && are_alike(self, line, self->line_in[column]))
      set_bit(&stage.peers, column);
  add_stage(self->rules, stage);
}

static void plan_rows(Planner *self) {
  const LineGraph *graph = self->graph;
  for (int32_t i = 0; i < graph->crossings.length; i++) count_in(self, &graph->crossings.at[i], 1);
  for (int32_t row = next_row(self); row >= 0; row = next_row(self)) {
    add_stage(self->rules, (LineStage){FIRST_IN_ROW, .column = self->column_of[row]});
    add_stage(self->rules, (LineStage){.kind = SECOND_IN_ROW});
    for (int32_t i = 0; i < graph->crossings.length; i++)
      plan_crossing(self, graph->crossings.at[i], row);
  }
  add_stage(self->rules, (LineStage){.kind = LAST_STAGE});
}

FrontierPlan plan_lines(const void *owner, const LineGraph *graph, NaGoal goal, int32_t most) {
  Rules *rules = NEW(owner, Rules, 1);
  Planner *self = NEW(rules, Planner, 1);
  FrontierPlan plan = {.most = most, .transition = pass_stage, .rules = rules};
  if (!self) return plan;
  rules->goal = goal;
  self->graph = graph;
  self->rules = rules;
  if (!choose_columns(self)) return plan;
  plan_rows(self);
  plan.length = rules->stages.length;
  plan.stages = NEW(owner, Stage, plan.length);
  for (int32_t place = plan.length - 1, room = 0; plan.stages && place >= 0; place--) {
    plan.stages[place] = (Stage){.pieces = rules->stages.at[place].crossing.pieces, .room = room};
    room += plan.stages[place].pieces;
  }
  return plan;
}
