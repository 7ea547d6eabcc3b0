/* The sentences, variables and sketches of the search in augmenting.c. */
#include "steps/augmenting.h"

enum { NONE = -1 };

static Square square_of(const Augmenting *self, int32_t vertex) {
  return self->graph->squares[vertex];
}

/* A node's own square, or the first on its line. */
static Square square_of_node(const Augmenting *self, bool is_right, int32_t node) {
  const Lists *lines = &self->lines[is_right];
  return square_of(self, lines->items ? list_at(lines, node).at[0] : node);
}

/* By lines: its number in the listing. */
static int32_t number_of(const Augmenting *self, bool is_right, int32_t node) {
  if (self->reading != BY_ROWS) return node + 1;
  Square square = square_of_node(self, is_right, node);
  return is_right ? col_of(square) : row_of(square);
}

static void tell_node(const Augmenting *self, bool is_right, int32_t node) {
  NaVariableName name = is_right ? NA_VARIABLE_V : NA_VARIABLE_U;
  if (self->reading == BY_ROWS) name = is_right ? NA_VARIABLE_COL : NA_VARIABLE_ROW;
  if (!self->colours) {
    tell_index(self->task, name, number_of(self, is_right, node));
    return;
  }
  tell_list(self->task, name, NA_SHAPE_LIST, NA_UNIT_INDEX);
  tell_item(self->task, row_of(square_of(self, node)));
  tell_item(self->task, col_of(square_of(self, node)));
}

static void tell_set(const Augmenting *self, NaVariableName name, const bool *has) {
  tell_list(self->task, name, NA_SHAPE_LIST, NA_UNIT_INDEX);
  for (int32_t right = 0; right < self->lines[1].count; right++)
    if (has[right]) tell_item(self->task, number_of(self, true, right));
}

static void tell_mates(const Augmenting *self) {
  int32_t rows[LONGEST_SMALL_SIDE + 1] = {0};
  for (int32_t right = 0; right < self->lines[1].count; right++)
    if (self->mate[right] >= 0)
      rows[number_of(self, true, right)] = row_of(square_of(self, self->mate[right]));
  tell_list(self->task, NA_VARIABLE_MATE, NA_SHAPE_BY_COL, NA_UNIT_INDEX);
  for (int32_t col = 1; col <= self->graph->board.cols; col++) tell_item(self->task, rows[col]);
}

static void sketch_squares(const Augmenting *self, NaSketchKind role, Span vertices) {
  tell_sketch(self->task, role);
  FOR_EACH (vertex, vertices) output_square(self->task, square_of(self, vertex));
  context_of(self)->work += 10 * (int64_t)vertices.length;
}

static void sketch_pairs(const Augmenting *self) {
  for (int32_t right = 0; right < self->graph->count; right++)
    if (self->colours->is_right[right] && self->mate[right] >= 0)
      sketch_squares(self, NA_SKETCH_GROUP, (Span){(int32_t[]){self->mate[right], right}, 2});
}

/* The step is in the call for `left`, at `vertex`. Either may be NONE. */
static void tell_step(const Augmenting *self, Step step, int32_t left, int32_t vertex,
                      Message message) {
  bool shows_all = is_small(self->graph->board);
  bool wants_variables = tell(self->task, step, message);
  if (step.kind == NA_STEP_LINE && !wants_variables) return;
  if (shows_all && self->colours && step.kind != NA_STEP_DONE) sketch_pairs(self);
  if (!wants_variables) return;
  if (left != NONE) tell_node(self, false, left);
  if (vertex != NONE) tell_node(self, true, right_of(self, vertex));
  if (!shows_all) return;
  if (self->reading == BY_ROWS) tell_mates(self);
  if (self->lines[1].items && left != NONE) tell_set(self, NA_VARIABLE_SEEN, self->is_seen);
  if (self->lines[1].items) tell_set(self, NA_VARIABLE_STUCK, self->is_stuck);
}

/* A line of the search, with the way that it has come and the line that it is looking along. */
static void tell_search(const Augmenting *self, NaLabel label, int32_t left, int32_t vertex,
                        Message message) {
  if (!option(self->task, NA_OPTION_LINES)) return;
  int32_t looked_at = vertex == NONE && self->colours ? left : vertex;
  Square square = looked_at == NONE ? 0 : square_of(self, looked_at);
  tell_step(self, (Step){.kind = NA_STEP_LINE, .label = label, .square = square}, left, vertex,
            message);
  if (!is_small(self->graph->board)) return;
  sketch_squares(self, NA_SKETCH_TRAIL, span_of(self->path));
  if (!self->colours) sketch_squares(self, NA_SKETCH_MARKS, list_at(&self->lines[0], left));
}

void tell_start(const Augmenting *self) {
  const Message by_reading[] = {SAY(MATCHING_ROWS_START), SAY(MATCHING_LINES_START),
                                SAY(MATCHING_PAIRS_START)};
  tell_step(self, (Step){.kind = NA_STEP_START, .label = NA_LABEL_START}, NONE, NONE,
            by_reading[self->reading]);
}

void tell_root(const Augmenting *self) {
  Square square = square_of_node(self, false, self->root);
  const Message by_reading[] = {SAY(MATCHING_ROW, row_of(square)), SAY(MATCHING_LINE, square),
                                SAY(MATCHING_SQUARE, square)};
  tell_search(self, NA_LABEL_NEXT, self->root, NONE, by_reading[self->reading]);
}

void tell_try(const Augmenting *self, int32_t left, int32_t vertex) {
  Square square = square_of(self, vertex);
  int32_t mate = self->mate[right_of(self, vertex)];
  Message message = self->colours ? SAY(MATCHING_SINGLE, square) : SAY(MATCHING_FREE, square);
  if (mate >= 0 && self->colours) message = SAY(MATCHING_PAIRED, square, square_of(self, mate));
  else if (mate >= 0) message = SAY(MATCHING_BLOCKED, square, square_of(self, mate));
  tell_search(self, NA_LABEL_TRY, left, vertex, message);
}

void tell_dead_end(const Augmenting *self, int32_t left) {
  Message message = SAY(MATCHING_SPENT);
  if (left != self->root) {
    Square square = square_of(self, self->path.at[self->path.length - 1]);
    message = self->colours ? SAY(MATCHING_KEEPS_PARTNER, square) : SAY(MATCHING_STAYS, square);
  }
  tell_search(self, NA_LABEL_FAIL, left, NONE, message);
}

void tell_no_path(const Augmenting *self) {
  Square square = square_of_node(self, false, self->root);
  const Message by_reading[] = {SAY(MATCHING_ROW_EMPTY, row_of(square)),
                                SAY(MATCHING_LINE_EMPTY, square),
                                SAY(MATCHING_STAYS_SINGLE, square)};
  tell_step(self, (Step){.kind = NA_STEP_SKIP, .label = NA_LABEL_SKIP}, self->root, NONE,
            by_reading[self->reading]);
  if (!is_small(self->graph->board)) return;
  Span squares = self->colours ? (Span){&self->root, 1} : list_at(&self->lines[0], self->root);
  sketch_squares(self, NA_SKETCH_MARKS, squares);
}

/* A step of the call that leads on by `path.at[i]`. */
static void tell_on_path(const Augmenting *self, Step step, int32_t i, Message message) {
  const int32_t *path = self->path.at;
  tell_step(self, step, left_of(self, path[self->colours ? i - 1 : i]), path[i], message);
  bool repeats_path = step.kind != NA_STEP_FOUND && self->path.length > 1;
  if (!repeats_path || is_small(self->graph->board))
    sketch_squares(self, NA_SKETCH_PATH, span_of(self->path));
}

void tell_path(const Augmenting *self) {
  tell_on_path(self, (Step){.kind = NA_STEP_FOUND, .label = NA_LABEL_PATH}, self->path.length - 1,
               self->colours ? SAY(MATCHING_PAIRS_PATH)
                             : SAY(MATCHING_PATH, self->path.length / 2));
}

void tell_lift(const Augmenting *self, int32_t i) {
  Square square = square_of(self, self->path.at[i - 1]);
  tell_on_path(self, (Step){.kind = NA_STEP_REMOVE, .label = NA_LABEL_REMOVE, .square = square}, i,
               SAY(MATCHING_LIFT, square));
}

void tell_drop(const Augmenting *self, int32_t i) {
  Square square = square_of(self, self->path.at[i]);
  tell_on_path(self, (Step){.kind = NA_STEP_PLACE, .label = NA_LABEL_PLACE, .square = square}, i,
               i ? SAY(MATCHING_DROP, square) : SAY(MATCHING_PLACE, square, self->size));
}

void tell_flip(const Augmenting *self) {
  const int32_t *path = self->path.at;
  tell_on_path(self, (Step){.kind = NA_STEP_FOUND, .label = NA_LABEL_FLIP}, 1,
               self->path.length > 2
                   ? SAY(MATCHING_FLIP, self->size)
                   : SAY(MATCHING_PAIR, square_of(self, path[0]), square_of(self, path[1])));
}

void tell_piece(const Augmenting *self, int32_t vertex, bool is_paired) {
  Square square = square_of(self, vertex);
  tell_step(self, (Step){.kind = NA_STEP_PLACE, .label = NA_LABEL_PLACE, .square = square}, NONE,
            NONE,
            is_paired ? SAY(MATCHING_TAKE_PAIRED, square) : SAY(MATCHING_TAKE_SINGLE, square));
}

/* By lines, each piece gives its right line if that is stuck, and else its left. By colours, each
 * pair and each single square is a group. */
static void sketch_proof_at(const Augmenting *self, int32_t node) {
  int32_t mate = self->mate[node];
  if (self->colours && (mate < 0 || node < mate))
    sketch_squares(self, NA_SKETCH_GROUP, (Span){(int32_t[]){node, mate}, mate < 0 ? 1 : 2});
  if (self->colours || mate < 0) return;
  sketch_squares(self, NA_SKETCH_GROUP,
                 self->is_stuck[node] ? list_at(&self->lines[1], node)
                                      : list_at(&self->lines[0], left_of(self, mate)));
}

bool tell_proof(const Augmenting *matching) {
  FRAME(Loop, matching);
  int32_t count = matching->graph->count;
  int32_t size = matching->size;
  BEGIN;
  tell_step(matching, (Step){.kind = NA_STEP_DONE, .label = NA_LABEL_DONE}, NONE, NONE,
            matching->colours ? SAY(MATCHING_PAIRS_DONE, count - size, size, count - 2 * size)
                              : SAY(MATCHING_DONE, size));
  for (; self->i < count; self->i++) {
    sketch_proof_at(matching, self->i);
    PAUSE(10);
  }
  END;
}
