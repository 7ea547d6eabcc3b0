#include "graph/needs.h"

#include "attack/attackers.h"
#include "base/labels.h"
#include "graph/graph.h"
#include "graph/need_lines.h"

typedef struct {
  Attackers *attackers;
  Graph *graph; /* only if pieces may not attack each other */
  int32_t cell, set;
  Ints ends[2]; /* a set, and a need that it meets */
  Ints rivals;
} Compiling;

/* Returns the work done. */
static int32_t check_rays(const Grid *grid, const Problem *problem, Entry given) {
  int32_t work = 4;
  for (int32_t i = 0; given.value >= 0 && i < problem->types[given.value].count; i++) {
    Move move = problem->types[given.value].moves[i];
    int32_t cut = -1;
    int32_t beyond = 0;
    for (Ray ray = ray_from(problem->board, given.key, move); ray_reaches(&ray, grid); work += 4) {
      beyond += cut >= 0;
      if (cut < 0 && grid->content[ray.cell] == EMPTY) cut = ray.cell;
      if (grid->content[ray.cell] != NA_HOLE && beyond &&
          beyond > piece_range(problem->piece, move))
        return fail(context_of(grid), NA_STATUS_UNSUPPORTED,
                    SAY(CUT_RAY, square_of_cell(problem->board, cut), given.key));
    }
  }
  return work;
}

bool require_carried_on(const Grid *grid, const Problem *problem) {
  FRAME(Loop, grid);
  BEGIN;
  for (; self->i < problem->marks.length && !failed(ctx); self->i++)
    PAUSE(check_rays(grid, problem, problem->marks.at[self->i]));
  END;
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
  if (problem->is_barred && problem->is_barred[cell]) is_open = false;
  if (self->cell < area ? !is_open : !is_bare(self->attackers, problem, cell)) return;
  int32_t vertex = needs->instance.adjacent.count++;
  (self->cell < area ? needs->set_on : needs->need_on)[cell] = vertex;
  needs->instance.variables += self->cell < area;
  needs->squares[vertex] = square_of_cell(board, cell);
}

static void meet(Compiling *self, const Needs *needs, int32_t cell) {
  if (needs->need_on[cell] < 0) return;
  push_int(self, &self->ends[0], self->set);
  push_int(self, &self->ends[1], needs->need_on[cell]);
}

static void list_set(Compiling *self, Needs *needs, const Problem *problem) {
  Square from = needs->squares[self->set];
  if (problem->goal != NA_GOAL_COVER_TOTAL) meet(self, needs, cell_of(problem->board, from));
  FOR_EACH (cell, cells_reached(self->attackers->grid, problem->piece, from, false))
    meet(self, needs, cell);
  if (!self->graph) return;
  FOR_EACH (rival, neighbours(self->graph, vertex_on(self->graph, from))) {
    int32_t set = needs->set_on[cell_of(problem->board, self->graph->squares[rival])];
    if (set >= 0) push_int(needs, &self->rivals, set);
  }
  needs->instance.conflicts.first[self->set + 1] = self->rivals.length;
}

/* Resumable: lists each set's needs and conflicts, and each need's sets. */
static bool join_sets(Compiling *compiling, Needs *needs, const Problem *problem) {
  FRAME(Loop, compiling);
  Instance *instance = &needs->instance;
  BEGIN;
  if (compiling->graph)
    instance->conflicts =
        (Lists){instance->variables, NEW(needs, int32_t, instance->variables + 1), NULL};
  for (; compiling->set < instance->variables && !failed(ctx); compiling->set++) {
    list_set(compiling, needs, problem);
    if (compiling->ends[0].length > MOST_ATTACKS_HELD)
      return fail(ctx, NA_STATUS_LIMIT, SAY(PAST_ATTACKS, MOST_ATTACKS_HELD));
    PAUSE(20);
  }
  if (!RESERVE(needs, compiling->rivals, 1)) return false;
  instance->conflicts.items = compiling->rivals.at;
  AWAIT(lists_of_edges(needs, &instance->adjacent, compiling->ends[0].at, compiling->ends[1].at,
                       compiling->ends[0].length));
  for (int32_t need = instance->adjacent.count - 1; need >= instance->variables; need--)
    if (!list_at(&instance->adjacent, need).length) needs->uncoverable = needs->squares[need];
  END;
}

bool needs_of_problem(Needs *needs, const Problem *problem) {
  if (!require_piece(problem) || !require_visitable(problem)) return false;
  FRAME(Compiling, needs);
  int32_t area = (int32_t)area_of(problem->board);
  BEGIN;
  if (problem->goal == NA_GOAL_COVER_INDEPENDENT) {
    self->graph = NEW(self, Graph, 1);
    AWAIT(graph_of_problem(self->graph, problem));
  }
  self->attackers = NEW(self, Attackers, 1);
  AWAIT(count_attackers(self->attackers, problem));
  if (!self->graph) AWAIT(require_carried_on(self->attackers->grid, problem));

  needs->instance.sense = COVERING;
  needs->set_on = new_unset(needs, area);
  needs->need_on = new_unset(needs, area);
  needs->squares = NEW(needs, Square, 2 * area);
  RETURN_IF_FAILED;
  for (; self->cell < 2 * area; self->cell++) {
    number_cell(self, needs, problem);
    PAUSE(12);
  }
  AWAIT(join_sets(self, needs, problem));
  AWAIT(label_lines(needs, &needs->instance, needs->squares, self->attackers->grid, problem));
  END;
}
