/* What one piece attacks from one square. Each ray is cut at the nearest wall or piece in the
 * list, so the cost is moves times marks whatever the board's size, and constant on an empty one.
 * A slice of the squares starts where a binary search on their rank says. */
#include "attack/attacker.h"
#include "attack/overlaps.h"

typedef struct {
  Square at;
  int32_t asked;
  Piece rays; /* the moves, cut short */
  SignedMoves terms;
  Entries holes; /* those that a ray passes over */
  int32_t holes_on[MAX_MOVES];
  int64_t count;
  int32_t listed[MAX_MOVES];
} Reach;

static void cut_rays(Reach *self, Entry mark) {
  if (mark.value == NA_HOLE) return;
  for (Move *ray = self->rays.moves; ray < self->rays.moves + self->rays.count; ray++) {
    int32_t steps = steps_between(self->at, mark.key, *ray);
    if (steps) ray->range = MIN(ray->range, steps - (mark.value == NA_WALL));
  }
}

static void note_hole(Reach *self, Entry mark) {
  if (mark.value != NA_HOLE) return;
  bool passed = false;
  for (int32_t i = 0; i < self->rays.count; i++) {
    int32_t steps = steps_between(self->at, mark.key, self->rays.moves[i]);
    if (!steps || steps > self->rays.moves[i].range) continue;
    self->holes_on[i]++;
    passed = true;
  }
  if (passed) push_entry(self, &self->holes, mark.key, 0);
}

/* A ray's squares in lexicographic order, from 0. */
static Square nth_on_ray(Square at, Move ray, int32_t n) {
  return stepped(at, ray, is_onward(ray) ? n + 1 : ray.range - n);
}

static int32_t before_on_ray(Square at, Move ray, Square square) {
  int32_t low = 0;
  for (int32_t high = ray.range; low < high;) {
    int32_t middle = low + (high - low) / 2;
    if (nth_on_ray(at, ray, middle) < square) low = middle + 1;
    else high = middle;
  }
  return low;
}

static int64_t attacked_before(const Reach *self, Square square) {
  int64_t count = -lower_bound(&self->holes, square);
  for (int32_t i = 0; i < self->terms.length; i++)
    count +=
        (int64_t)self->terms.at[i].sign * before_on_ray(self->at, self->terms.at[i].move, square);
  return count;
}

/* The first square not yet listed on any ray; there must be one. */
static Square next_on_rays(Reach *self) {
  Square first = UINT64_MAX;
  const Move *rays = self->rays.moves;
  for (int32_t i = 0; i < self->rays.count; i++)
    if (self->listed[i] < rays[i].range)
      first = MIN(first, nth_on_ray(self->at, rays[i], self->listed[i]));
  for (int32_t i = 0; i < self->rays.count; i++)
    self->listed[i] +=
        self->listed[i] < rays[i].range && nth_on_ray(self->at, rays[i], self->listed[i]) == first;
  return first;
}

static bool aim_rays(Reach *self, const Task *task) {
  const Piece *piece = attacker_piece(task, self->asked);
  if (!piece) return false;
  self->at = attacker_square(task);
  self->rays = *piece;
  self->holes.length = 0;
  for (int32_t i = 0; i < self->rays.count; i++) {
    self->rays.moves[i].range = steps_from(task->problem->board, self->at, self->rays.moves[i]);
    self->holes_on[i] = 0;
  }
  return true;
}

/* Resumable: counts what the rays attack, once the marks have cut them short. */
static bool measure(Reach *reach, const Problem *problem) {
  FRAME(Loop, reach);
  BEGIN;
  for (self->i = 0; self->i < problem->marks.length; self->i++) {
    cut_rays(reach, problem->marks.at[self->i]);
    PAUSE(1 + 2 * reach->rays.count);
  }
  for (self->i = 0; problem->holes && self->i < problem->marks.length; self->i++) {
    note_hole(reach, problem->marks.at[self->i]);
    PAUSE(1 + 2 * reach->rays.count);
  }
  if (!without_overlaps(reach, &reach->rays, &reach->terms)) return false;
  reach->count = -reach->holes.length;
  for (int32_t i = 0; i < reach->terms.length; i++)
    reach->count += (int64_t)reach->terms.at[i].sign * reach->terms.at[i].move.range;
  PAUSE(20 * reach->terms.length);
  END;
}

typedef struct {
  int64_t wanted;
  Square low, high;
} Slice;

/* Resumable. */
static bool output_slice(Reach *reach, Task *task) {
  FRAME(Slice, reach);
  int64_t offset = option(task, NA_OPTION_OFFSET);
  BEGIN;
  self->wanted = MIN(reach->count - offset, option(task, NA_OPTION_LIMIT));
  for (self->high = offset && self->wanted > 0 ? INT64_MAX : 0; self->low < self->high;) {
    Square middle = self->low + (self->high - self->low) / 2;
    if (attacked_before(reach, middle) < offset) self->low = middle + 1;
    else self->high = middle;
    PAUSE(100 * reach->terms.length);
  }
  for (int32_t i = 0; i < reach->rays.count; i++)
    reach->listed[i] = before_on_ray(reach->at, reach->rays.moves[i], self->low);
  output_list(task, NA_RECORD_SQUARES);
  while (self->wanted > 0) {
    Square square = next_on_rays(reach);
    bool is_hole = find_entry(&reach->holes, square);
    if (!is_hole) output_square(task, square);
    self->wanted -= !is_hole;
    PAUSE(8 * reach->rays.count);
  }
  END;
}

bool attacks_task(Task *task) {
  FRAME(Reach, task);
  BEGIN;
  output_list(task, NA_RECORD_TOTALS);
  for (; self->asked < attacker_count(task); self->asked++) {
    if (!aim_rays(self, task)) return false;
    AWAIT(measure(self, task->problem));
    output_total(task, self->count);
  }
  for (int32_t i = 0; i < self->rays.count; i++)
    output_ray(task, self->rays.moves[i], self->rays.moves[i].range - self->holes_on[i]);
  AWAIT(output_slice(self, task));
  END;
}
