#include "steps/augmenting.h"

/* On a small board a leaper's moves may reach from edge to edge too, but no reader sees lines. */
static bool is_read_by_lines(const Problem *problem) {
  const Shape *shape = &problem->shape;
  return is_rider(problem->piece) && shape->lines && shape->lines <= 2 &&
         shape->lines == shape->piece.count && !(problem->features & REGIONS);
}

static Reading reading_of(const Problem *problem) {
  if (!is_read_by_lines(problem)) return BY_COLOURS;
  bool are_whole = problem->shape.lines == 2 && !(problem->features & WALLS);
  return are_whole && shape_is(&problem->shape, "R") ? BY_ROWS : BY_LINES;
}

/* Resumable: makes the bipartite graph. */
static bool read_board(Augmenting *matching, const Problem *problem) {
  FRAME(Loop, matching);
  Graph *graph = matching->graph;
  BEGIN;
  AWAIT(graph_of_problem(graph, problem));
  matching->reading = reading_of(problem);
  if (matching->reading == BY_COLOURS) {
    matching->colours = NEW(matching, TwoColours, 1);
    AWAIT(find_two_colours(matching->colours, graph, &(Lists){0}));
    if (matching->colours->has_odd_cycle)
      return fail(ctx, NA_STATUS_UNSUPPORTED, SAY(NOT_A_MATCHING));
  }
  for (; !matching->colours && self->i < graph->family_count; self->i++)
    AWAIT(lists_by_label(matching, &matching->lines[self->i], graph->families[self->i].of,
                         graph->count, graph->families[self->i].count));
  matching->mate = new_unset(matching, graph->count);
  matching->is_seen = NEW(matching, bool, graph->count);
  matching->is_stuck = NEW(matching, bool, graph->count);
  matching->seen.at = NEW(matching, int32_t, graph->count);
  matching->path.at = NEW(matching, int32_t, graph->count);
  END;
}

/* The first vertex that leads from a left node to a right node not yet seen, or -1. */
static int32_t next_to_try(const Augmenting *self, int32_t left) {
  Span all = self->colours ? neighbours(self->graph, left) : list_at(&self->lines[0], left);
  int32_t first = -1;
  FOR_EACH (vertex, all)
    if (!self->is_seen[right_of(self, vertex)] && (first < 0 || vertex < first)) first = vertex;
  context_of(self)->work += 4 * (int64_t)all.length;
  return first;
}

typedef enum { SEARCHING, AUGMENTING, STUCK } Outcome;

static Outcome search_on(Augmenting *self) {
  Ints *path = &self->path;
  int32_t left = path->length ? left_of(self, path->at[path->length - 1]) : self->root;
  int32_t vertex = next_to_try(self, left);
  if (vertex < 0) {
    tell_dead_end(self, left);
    if (left == self->root) return STUCK;
    path->length -= 2;
    return SEARCHING;
  }
  int32_t right = right_of(self, vertex);
  self->is_seen[right] = true;
  append(&self->seen, right);
  append(path, vertex);
  if (self->mate[right] >= 0) append(path, self->mate[right]);
  tell_try(self, left, vertex);
  return self->mate[right] >= 0 ? SEARCHING : AUGMENTING;
}

static void flip_pairs(Augmenting *self) {
  const Ints *path = &self->path;
  if (path->length > 2) tell_path(self);
  for (int32_t i = 1; i < path->length; i += 2) self->mate[path->at[i]] = path->at[i - 1];
  tell_flip(self);
}

static void move_piece(Augmenting *self, int32_t i) {
  int32_t vertex = self->path.at[i];
  if (i) tell_lift(self, i);
  self->mate[right_of(self, vertex)] = vertex;
  tell_drop(self, i);
}

static void end_search(Augmenting *self, Outcome outcome) {
  FOR_EACH (right, span_of(self->seen)) self->is_stuck[right] |= outcome == STUCK;
  if (outcome == STUCK) tell_no_path(self);
  FOR_EACH (right, span_of(self->seen)) self->is_seen[right] = false;
  self->seen.length = 0;
  self->path.length = 0;
}

typedef struct {
  Outcome outcome;
  int32_t i;
} Search;

/* Resumable: one search, from `root`. */
static bool augment(Augmenting *matching) {
  FRAME(Search, matching);
  BEGIN;
  if (matching->colours) append(&matching->path, matching->root);
  tell_root(matching);
  while (self->outcome == SEARCHING) {
    self->outcome = search_on(matching);
    PAUSE_BETWEEN_STEPS(matching->task);
  }
  matching->size += self->outcome == AUGMENTING;
  if (self->outcome == AUGMENTING && matching->colours) flip_pairs(matching);
  else if (self->outcome == AUGMENTING) {
    if (matching->path.length > 1) tell_path(matching);
    /* From the far end, so that each piece moves to a square that is free. */
    for (self->i = matching->path.length - 1; self->i >= 0; self->i -= 2) {
      move_piece(matching, self->i);
      PAUSE_BETWEEN_STEPS(matching->task);
    }
  }
  end_search(matching, self->outcome);
  END;
}

/* Resumable, by colours. A pair's piece goes on its left square if its right one is stuck, and else
 * on the right: no edge then joins two pieces. */
static bool place_pieces(Augmenting *matching) {
  FRAME(Loop, matching);
  int32_t count = matching->graph->count;
  int32_t *mate = matching->mate;
  BEGIN;
  for (int32_t vertex = 0; vertex < count; vertex++)
    if (matching->colours->is_right[vertex] && mate[vertex] >= 0) mate[mate[vertex]] = vertex;
  for (; self->i < count; self->i++) {
    int32_t other = mate[self->i];
    if (other < 0 || (matching->colours->is_right[self->i] ? !matching->is_stuck[self->i]
                                                           : matching->is_stuck[other]))
      tell_piece(matching, self->i, other >= 0);
    PAUSE_BETWEEN_STEPS(matching->task);
  }
  END;
}

bool trace_matching(Task *task) {
  static const char *const LISTINGS[] = {"row matching", "line matching", "colour matching"};
  FRAME(Augmenting, task);
  BEGIN;
  self->task = task;
  self->graph = NEW(self, Graph, 1);
  AWAIT(read_board(self, task->problem));
  task->method = LISTINGS[self->reading];
  tell_start(self);
  for (; self->root < (self->colours ? self->graph->count : self->lines[0].count); self->root++)
    if (!self->colours || !self->colours->is_right[self->root]) AWAIT(augment(self));
  if (self->colours) AWAIT(place_pieces(self));
  AWAIT(tell_proof(self));
  END;
}
