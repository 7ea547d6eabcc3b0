#include "model/problem.h"

#include <string.h>

#include "model/names.h"

static const char *mark_name(int32_t value) {
  if (value >= 0) return "piece";
  return value == NA_HOLE ? "hole" : "wall";
}

bool require_piece(const Problem *problem) {
  return problem->piece || fail(context_of(problem), NA_STATUS_INVALID,
                                "The problem names no piece: give one, such as \"queen\".");
}

bool require_visitable(const Problem *problem) {
  return area_of(problem->board) <= MAX_VISITED ||
         fail(context_of(problem), NA_STATUS_LIMIT,
              "This needs a method that visits each square, and %d by %d is past its limit of %d "
              "squares.",
              problem->board.rows, problem->board.cols, MAX_VISITED);
}

bool require_on_board(const Problem *problem, const char *what, Square square) {
  return on_board(problem->board, row_of(square), col_of(square)) ||
         fail(context_of(problem), NA_STATUS_INVALID, "The %s at %q is off the %d by %d board.",
              what, square, problem->board.rows, problem->board.cols);
}

bool is_plain_rooks(const Problem *problem) {
  if (problem->holes || problem->walls || !shape_is(&problem->shape, "R")) return false;
  for (int32_t i = 0; i < problem->type_count; i++) {
    const Piece *type = &problem->types[i];
    bool same = piece_includes(type, problem->piece) && piece_includes(problem->piece, type);
    if (problem->type_is_given[i] && !same) return false;
  }
  return true;
}

static bool read_size(Problem *self, const Statement *statement) {
  Context *ctx = context_of(self);
  if (!(statement->rows >= 1 && statement->cols >= 1))
    return fail(ctx, NA_STATUS_INVALID, "The size must be at least 1 by 1.");
  if (statement->rows > MAX_SIDE || statement->cols > MAX_SIDE)
    return fail(ctx, NA_STATUS_LIMIT, "The size is past the limit of %d a side.", MAX_SIDE);
  self->board = (Board){(int32_t)statement->rows, (int32_t)statement->cols};
  return true;
}

static bool read_types(Problem *self, const Statement *statement) {
  Context *ctx = context_of(self);
  for (uint32_t i = 0; i < statement->piece_bytes; i++) self->type_count += !statement->pieces[i];
  if (self->type_count > MAX_PIECE_TYPES)
    return fail(ctx, NA_STATUS_LIMIT, "There are more than the limit of %d kinds of piece.",
                MAX_PIECE_TYPES);
  self->types = NEW(self, Piece, self->type_count);
  self->type_is_given = NEW(self, bool, self->type_count);
  RETURN_IF_FAILED;
  const char *text = statement->pieces;
  for (int32_t i = 0; i < self->type_count; i++, text += strlen(text) + 1) {
    if (strlen(text) > MAX_PIECE_TEXT)
      return fail(ctx, NA_STATUS_LIMIT, "The piece %u is past the limit of %d characters.", text,
                  MAX_PIECE_TEXT);
    if (!piece_read(ctx, text, &self->types[i])) return false;
  }
  if (statement->piece >= 0 && statement->piece < self->type_count) {
    self->piece = &self->types[(int32_t)statement->piece];
    shape_of(&self->shape, self->piece, self->board);
  }
  return true;
}

static bool read_mark(Problem *self, const int32_t *triple) {
  Square square = square_at(triple[0], triple[1]);
  int32_t value = triple[2];
  if (value < NA_WALL || value >= self->type_count)
    return fail(context_of(self), NA_STATUS_INVALID, "The piece at %q has no type.", square);
  if (!require_on_board(self, mark_name(value), square)) return false;
  self->marks.at[self->marks.length++] = (Entry){square, value};
  return true;
}

static void tally(Problem *self, int32_t value, int32_t change) {
  if (value >= 0) self->type_is_given[value] = true;
  *(value >= 0 ? &self->given : value == NA_HOLE ? &self->holes : &self->walls) += change;
}

/* Keeps a sorted mark, or merges it with the one before. A wall on a hole is a wall. */
static bool keep_mark(Problem *self, Entry mark) {
  int32_t kept = self->given + self->holes + self->walls;
  if (kept && self->marks.at[kept - 1].key == mark.key) {
    int32_t other = self->marks.at[--kept].value;
    if (other >= 0 || mark.value >= 0)
      return fail(context_of(self), NA_STATUS_INVALID,
                  "A piece cannot stand at %q: there is a %s there already.", mark.key,
                  mark_name(MIN(other, mark.value)));
    tally(self, other, -1);
    mark.value = MIN(other, mark.value);
  }
  self->marks.at[kept] = mark;
  tally(self, mark.value, 1);
  return true;
}

bool problem_read(Problem *self, const Statement *statement) {
  int32_t count = statement->mark_count;
  BEGIN;
  if (!read_size(self, statement) || !read_types(self, statement)) return false;
  if (!RESERVE(self, self->marks, count)) return false;
  for (self->read = 0; self->read < count; self->read++) {
    if (!read_mark(self, statement->marks + 3 * (size_t)self->read)) return false;
    PAUSE(4);
  }
  AWAIT(sort_entries(self, &self->sort, &self->marks));
  for (self->read = 0; self->read < count; self->read++) {
    if (!keep_mark(self, self->marks.at[self->read])) return false;
    PAUSE(4);
  }
  self->marks.length = self->given + self->holes + self->walls;
  if (!self->walls) drop_redundant_moves(&self->shape);
  END;
}
