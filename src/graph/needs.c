#include "graph/needs.h"

#include "attack/attackers.h"
#include "graph/graph.h"

enum { MOST_ATTACKS_HELD = 12000000 };

typedef struct {
  Attackers *attackers;
  Graph *graph; /* only if pieces may not attack each other */
  int32_t *reached_by;
  int32_t mark, cell, set;
  Ints items, rivals;
} Compiling;

/* Returns the work done. */
static int32_t require_carried_on(const Compiling *self, const Problem *problem, Entry given) {
  const Grid *grid = self->attackers->grid;
  int32_t work = 4;
  for (int32_t i = 0; i < moves_of(problem, given); i++) {
    Move move = problem->types[given.value].moves[i];
    int32_t cut = -1;
    int32_t beyond = 0;
    for (Ray ray = ray_from(problem->board, given.key, move); ray_reaches(&ray, grid); work += 4) {
      beyond += cut >= 0;
      if (cut < 0 && grid->content[ray.cell] == EMPTY) cut = ray.cell;
      if (grid->content[ray.cell] != NA_HOLE && beyond &&
          beyond > piece_range(problem->piece, move))
        return fail(context_of(self), NA_STATUS_UNSUPPORTED,
                    "A piece added at %q would cut a ray of the given one at %q without carrying "
                    "it on. Such a cover is not supported.",
                    square_of_cell(problem->board, cut), given.key);
    }
  }
  return work;
}

/* The first pass over the cells numbers the sets, and the second the needs. */
static void number_cell(Compiling *self, Needs *needs, const Problem *problem) {
  Board board = problem->board;
  int32_t area = (int32_t)area_of(board);
  int32_t cell = self->cell % area;
  if (!needs->is_in_order && board.cols > board.rows)
    cell = cell % board.rows * board.cols + cell / board.rows;
  bool is_open = self->graph ? self->graph->vertex_at[cell] >= 0
                             : self->attackers->grid->content[cell] == EMPTY;
  if (self->cell < area ? !is_open : !is_bare(self->attackers, problem, cell)) return;
  int32_t vertex = needs->instance.adjacent.count++;
  (self->cell < area ? needs->set_on : needs->need_on)[cell] = vertex;
  needs->instance.variables += self->cell < area;
  needs->squares[vertex] = square_of_cell(board, cell);
}

static void meet(Compiling *self, Needs *needs, int32_t cell) {
  if (needs->need_on[cell] < 0 || self->reached_by[cell] == self->set) return;
  self->reached_by[cell] = self->set;
  push_int(needs, &self->items, needs->need_on[cell]);
  needs->instance.adjacent.first[needs->need_on[cell] + 2]++;
}

/* Returns the work done. */
static int32_t list_set(Compiling *self, Needs *needs, const Problem *problem) {
  Square from = needs->squares[self->set];
  int32_t work = 20;
  if (problem->goal != NA_GOAL_COVER_TOTAL) meet(self, needs, cell_of(problem->board, from));
  for (int32_t i = 0; i < problem->piece->count; i++, work += 10)
    for (Ray ray = ray_from(problem->board, from, problem->piece->moves[i]);
         ray_reaches(&ray, self->attackers->grid); work += 10)
      meet(self, needs, ray.cell);
  needs->instance.adjacent.first[self->set + 1] = self->items.length;
  if (!self->graph) return work;
  FOR_EACH (rival, neighbours(self->graph, vertex_on(self->graph, from)))
    push_int(needs, &self->rivals,
             needs->set_on[cell_of(problem->board, self->graph->squares[rival])]);
  needs->instance.conflicts.first[self->set + 1] = self->rivals.length;
  return 2 * work;
}

/* Each need's count stands two places on. This leaves its start one place on, to be moved up as its
 * list is filled. */
static void start_needs(Needs *needs) {
  Lists *adjacent = &needs->instance.adjacent;
  adjacent->first[needs->instance.variables + 1] = adjacent->first[needs->instance.variables];
  for (int32_t need = needs->instance.variables; need < adjacent->count; need++) {
    if (!adjacent->first[need + 2] && !needs->uncoverable)
      needs->uncoverable = needs->squares[need];
    adjacent->first[need + 2] += adjacent->first[need + 1];
  }
}

bool needs_of_problem(Needs *needs, const Problem *problem) {
  if (!require_piece(problem) || !require_visitable(problem)) return false;
  FRAME(Compiling, needs);
  Instance *instance = &needs->instance;
  int32_t area = (int32_t)area_of(problem->board);
  BEGIN;
  /* 1. What the given pieces cover, and where more can stand. */
  if (problem->goal == NA_GOAL_COVER_INDEPENDENT) {
    self->graph = NEW(self, Graph, 1);
    AWAIT(graph_of_problem(self->graph, problem));
  }
  self->attackers = NEW(self, Attackers, 1);
  AWAIT(count_attackers(self->attackers, problem));
  for (; !self->graph && self->mark < problem->marks.length && !failed(ctx); self->mark++)
    PAUSE(require_carried_on(self, problem, problem->marks.at[self->mark]));

  /* 2. Number the sets and the needs. */
  instance->sense = COVERING;
  needs->set_on = new_unset(needs, area);
  needs->need_on = new_unset(needs, area);
  self->reached_by = new_unset(self, area);
  needs->squares = NEW(needs, Square, 2 * area);
  RETURN_IF_FAILED;
  for (; self->cell < 2 * area; self->cell++) {
    number_cell(self, needs, problem);
    PAUSE(12);
  }

  /* 3. List each set's needs, and then each need's sets. */
  instance->adjacent.first = NEW(needs, int32_t, instance->adjacent.count + 2);
  if (self->graph)
    instance->conflicts =
        (Lists){instance->variables, NEW(needs, int32_t, instance->variables + 1), NULL};
  for (; self->set < instance->variables && self->items.length <= MOST_ATTACKS_HELD && !failed(ctx);
       self->set++)
    PAUSE(list_set(self, needs, problem));
  if (self->items.length > MOST_ATTACKS_HELD)
    return fail(ctx, NA_STATUS_LIMIT,
                "A cover of this board is past the limit of %d attacks, over all its squares.",
                MOST_ATTACKS_HELD);
  if (!RESERVE(needs, self->items, 2 * self->items.length + 1) ||
      !RESERVE(needs, self->rivals, 1) || failed(ctx))
    return false;
  instance->adjacent.items = self->items.at;
  instance->conflicts.items = self->rivals.at;
  start_needs(needs);
  for (self->set = 0; self->set < instance->variables; self->set++) {
    FOR_EACH (need, list_at(&instance->adjacent, self->set))
      instance->adjacent.items[instance->adjacent.first[need + 1]++] = self->set;
    PAUSE(4 * list_at(&instance->adjacent, self->set).length);
  }
  END;
}
