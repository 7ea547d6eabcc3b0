#include "model/problem.h"

#include <string.h>

#include "model/piece.h"

static Thing thing_of(int32_t mark) {
  if (mark >= 0) return THING_PIECE;
  return mark == NA_HOLE ? THING_HOLE : THING_WALL;
}

bool require_piece(const Problem *problem) {
  return problem->piece || fail(context_of(problem), NA_STATUS_INVALID, SAY(NO_PIECE));
}

bool require_visitable(const Problem *problem) {
  return area_of(problem->board) <= MAX_VISITED ||
         fail(context_of(problem), NA_STATUS_LIMIT,
              SAY(PAST_VISITING, problem->board.rows, problem->board.cols, MAX_VISITED));
}

bool require_on_board(const Problem *problem, Thing thing, Square square) {
  return on_board(problem->board, row_of(square), col_of(square)) ||
         fail(context_of(problem), NA_STATUS_INVALID,
              SAY(OFF_BOARD, thing, square, problem->board.rows, problem->board.cols));
}

bool are_all_rooks(const Problem *problem) {
  if (!shape_is(&problem->shape, "R")) return false;
  for (int32_t i = 0; i < problem->type_count; i++)
    if (problem->type_is_given[i] && !same_piece(&problem->types[i], problem->piece)) return false;
  return true;
}

static bool read_size(Problem *problem, const Statement *statement) {
  Context *ctx = context_of(problem);
  if (!(statement->rows >= 1 && statement->cols >= 1))
    return fail(ctx, NA_STATUS_INVALID, SAY(NO_BOARD));
  if (statement->rows > MAX_SIDE || statement->cols > MAX_SIDE)
    return fail(ctx, NA_STATUS_LIMIT, SAY(PAST_SIDE, MAX_SIDE));
  if (statement->surface > NA_SURFACE_TORUS)
    return fail(ctx, NA_STATUS_INVALID, SAY(NO_SURFACE, (int64_t)statement->surface));
  if (statement->goal > NA_GOAL_COVER_TOTAL)
    return fail(ctx, NA_STATUS_INVALID, SAY(NO_GOAL, (int64_t)statement->goal));
  problem->goal = (NaGoal)statement->goal;
  Board board = {(int32_t)statement->rows, (int32_t)statement->cols, (NaSurface)statement->surface};
  if (joins_cols(board) && area_of(board) > MAX_VISITED)
    return fail(ctx, NA_STATUS_LIMIT,
                SAY(PAST_SURFACE, joins_rows(board), board.rows, board.cols, MAX_VISITED));
  problem->board = board;
  return true;
}

static bool read_types(Problem *problem, const Statement *statement) {
  Context *ctx = context_of(problem);
  for (uint32_t i = 0; i < statement->piece_bytes; i++)
    problem->type_count += !statement->pieces[i];
  if (problem->type_count > MAX_PIECE_TYPES)
    return fail(ctx, NA_STATUS_LIMIT, SAY(PAST_TYPES, MAX_PIECE_TYPES));
  problem->types = NEW(problem, Piece, problem->type_count);
  problem->type_is_given = NEW(problem, bool, problem->type_count);
  RETURN_IF_FAILED;
  const char *text = statement->pieces;
  for (int32_t i = 0; i < problem->type_count; i++, text += strlen(text) + 1) {
    if (strlen(text) > MAX_PIECE_TEXT)
      return fail(ctx, NA_STATUS_LIMIT, SAY_OF(text, NULL, PAST_NAME, MAX_PIECE_TEXT));
    if (!piece_read(ctx, text, &problem->types[i])) return false;
  }
  if (statement->piece >= 0 && statement->piece < problem->type_count) {
    problem->piece = &problem->types[(int32_t)statement->piece];
    shape_of(&problem->shape, problem->piece, problem->board);
  }
  return true;
}

static bool read_mark(Problem *problem, const int32_t *triple) {
  Square square = square_at(triple[0], triple[1]);
  int32_t value = triple[2];
  if (value < NA_WALL || value >= problem->type_count)
    return fail(context_of(problem), NA_STATUS_INVALID, SAY(UNTYPED, square));
  if (!require_on_board(problem, thing_of(value), square)) return false;
  problem->marks.at[problem->marks.length++] = (Entry){square, value};
  return true;
}

static void tally(Problem *problem, int32_t value, int32_t change) {
  if (value >= 0) problem->type_is_given[value] = true;
  *(value >= 0 ? &problem->given : value == NA_HOLE ? &problem->holes : &problem->walls) += change;
}

/* Keeps a sorted mark, or merges it with the one before. A wall on a hole is a wall. */
static bool keep_mark(Problem *problem, Entry mark) {
  int32_t kept = problem->given + problem->holes + problem->walls;
  if (kept && problem->marks.at[kept - 1].key == mark.key) {
    kept--;
    int32_t other = problem->marks.at[kept].value;
    if (other >= 0 || mark.value >= 0)
      return fail(context_of(problem), NA_STATUS_INVALID,
                  SAY(OCCUPIED, mark.key, thing_of(MIN(other, mark.value))));
    tally(problem, other, -1);
    mark.value = MIN(other, mark.value);
  }
  problem->marks.at[kept] = mark;
  tally(problem, mark.value, 1);
  return true;
}

static Features features_of(const Problem *problem) {
  return (problem->given ? GIVEN : 0) | (problem->holes ? HOLES : 0) |
         (problem->walls ? WALLS : 0) | (problem->regions->squares.length ? REGIONS : 0) |
         (joins_cols(problem->board) ? JOINED_EDGES : 0) |
         (problem->goal == NA_GOAL_PACK ? 0 : COVER);
}

/* Resumable: sorts the marks, merges and counts them. */
static bool keep_marks(Problem *problem) {
  FRAME(Loop, problem);
  BEGIN;
  AWAIT(sort_entries(problem, &problem->marks));
  for (; self->i < problem->marks.length; self->i++) {
    if (!keep_mark(problem, problem->marks.at[self->i])) return false;
    PAUSE(4);
  }
  problem->marks.length = problem->given + problem->holes + problem->walls;
  END;
}

bool problem_read(Problem *problem, const Statement *statement) {
  FRAME(Loop, problem);
  int32_t count = statement->mark_count;
  BEGIN;
  if (!read_size(problem, statement) || !read_types(problem, statement)) return false;
  if (!RESERVE(problem, problem->marks, count)) return false;
  for (self->i = 0; self->i < count; self->i++) {
    if (!read_mark(problem, statement->marks + 3 * (size_t)self->i)) return false;
    PAUSE(4);
  }
  AWAIT(keep_marks(problem));
  if (!problem->walls) drop_redundant_moves(&problem->shape);
  problem->regions = NEW(problem, Regions, 1);
  AWAIT(regions_read(problem->regions, problem->board, statement->regions));
  problem->features = features_of(problem);
  END;
}

bool problem_with_marks(Problem *problem, const Problem *base, const Entries *more) {
  FRAME(Loop, problem);
  int32_t count = base->marks.length;
  int32_t total = count + more->length;
  BEGIN;
  *problem = *base;
  problem->marks = (Entries){.at = NEW(problem, Entry, total), .length = total, .room = total};
  problem->given = problem->holes = problem->walls = 0;
  problem->type_is_given = NEW(problem, bool, problem->type_count);
  RETURN_IF_FAILED;
  for (; self->i < total; self->i++) {
    problem->marks.at[self->i] =
        self->i < count ? base->marks.at[self->i] : more->at[self->i - count];
    PAUSE(4);
  }
  AWAIT(keep_marks(problem));
  problem->features = features_of(problem);
  END;
}

Problem *problem_with_piece(const void *owner, const Problem *base, int32_t type) {
  Problem *problem = NEW(owner, Problem, 1);
  if (!problem) return NULL;
  *problem = *base;
  problem->piece = &base->types[type];
  shape_of(&problem->shape, problem->piece, base->board);
  if (!problem->walls) drop_redundant_moves(&problem->shape);
  return problem;
}
