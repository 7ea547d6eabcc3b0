/* Looks for the pigeonhole proof of a maximum arrangement. If one exists, each of its groups holds
 * exactly one of the pieces. So every other free square must choose a piece that it is in conflict
 * with, such that all who choose one piece are in conflict with each other. That is a list
 * colouring, sought here by tabu search within a fixed amount of work. */
#include "base/numbers.h"
#include "place/placing.h"

enum { BASE_WORK = 3000000, WORK_A_SQUARE = 12000, MOST_WORK = 300000000, TENURE = 10 };

typedef struct {
  int32_t vertex;
  int32_t *group;    /* a group is named by its piece's vertex; -1 while a square has none */
  int32_t *adjacent; /* scratch: the weight in each group that one square is in conflict with */
  int32_t *next, *previous; /* each group's ring of members */
  int32_t *left_group;      /* the group a square was last turned out of, */
  int64_t *barred_until;    /* and the move before which it may not return */
  int32_t *weight;          /* how often it has been turned out, plus 1 */
  int32_t *group_weight;
  int64_t *near_at;
  Ints homeless;
  int64_t moves, work_end;
  Random random;
} GroupSearch;

static void turn_out(GroupSearch *self, int32_t vertex) {
  int32_t group = self->group[vertex];
  self->next[self->previous[vertex]] = self->next[vertex];
  self->previous[self->next[vertex]] = self->previous[vertex];
  self->group_weight[group] -= self->weight[vertex];
  self->weight[vertex]++;
  self->group[vertex] = -1;
  self->left_group[vertex] = group;
  self->barred_until[vertex] = self->moves + random_below(&self->random, TENURE);
  append(&self->homeless, vertex);
}

static void join(GroupSearch *self, int32_t vertex, int32_t group) {
  self->group[vertex] = group;
  self->group_weight[group] += self->weight[vertex];
  self->next[vertex] = vertex == group ? vertex : self->next[group];
  self->previous[vertex] = group;
  self->previous[self->next[vertex]] = vertex;
  self->next[group] = vertex;
}

/* The square joins the group where it turns out the least weight; ties go to the earliest piece. */
static void settle(GroupSearch *self, const Placing *placing, int32_t vertex) {
  Span near = neighbours_in(placing, vertex);
  self->moves++;
  FOR_EACH (other, near) {
    self->near_at[other] = self->moves;
    if (self->group[other] >= 0) self->adjacent[self->group[other]] += self->weight[other];
  }
  int32_t best = -1;
  int64_t least = INT64_MAX;
  FOR_EACH (piece, near) {
    if (self->group[piece] != piece) continue;
    int64_t cost = self->group_weight[piece] - self->adjacent[piece];
    if (cost && self->left_group[vertex] == piece && self->barred_until[vertex] > self->moves)
      cost += INT32_MAX;
    if (cost > least || (cost == least && piece > best)) continue;
    least = cost;
    best = piece;
  }
  FOR_EACH (other, near)
    if (self->group[other] >= 0) self->adjacent[self->group[other]] = 0;
  ASSERT(best >= 0);
  for (int32_t member = self->next[best]; least && member != best; member = self->next[member])
    if (self->near_at[member] != self->moves) turn_out(self, member);
  join(self, vertex, best);
  context_of(self)->work += 8 * near.length;
}

static void prepare(GroupSearch *self, const Placing *placing) {
  int32_t count = placing->graph->count;
  self->group = new_unset(placing, count);
  self->adjacent = NEW(self, int32_t, count);
  self->next = NEW(self, int32_t, count);
  self->previous = NEW(self, int32_t, count);
  self->left_group = new_unset(self, count);
  self->barred_until = NEW(self, int64_t, count);
  self->weight = NEW(self, int32_t, count);
  self->group_weight = NEW(self, int32_t, count);
  self->near_at = NEW(self, int64_t, count);
  self->homeless.at = NEW(self, int32_t, count);
  for (int32_t vertex = 0; self->homeless.at && vertex < count; vertex++) self->weight[vertex] = 1;
}

bool search_groups(Placing *placing) {
  FRAME(GroupSearch, placing);
  const Graph *graph = placing->graph;
  BEGIN;
  prepare(self, placing);
  RETURN_IF_FAILED;
  for (; self->vertex < placing->added; self->vertex++) {
    int32_t piece = vertex_on(graph, nth_square(placing, self->vertex));
    join(self, piece, piece);
    PAUSE(20);
  }
  self->work_end = ctx->work + MIN(MOST_WORK, BASE_WORK + (int64_t)WORK_A_SQUARE * graph->count);
  for (self->vertex = 0; self->vertex < graph->count && ctx->work < self->work_end;
       self->vertex++) {
    if (self->group[self->vertex] < 0 && self->left_group[self->vertex] < 0)
      settle(self, placing, self->vertex);
    PAUSE(10);
  }
  while (self->homeless.length && ctx->work < self->work_end) {
    int32_t *picked = &self->homeless.at[random_below(&self->random, self->homeless.length)];
    int32_t vertex = *picked;
    *picked = self->homeless.at[--self->homeless.length];
    settle(self, placing, vertex);
    PAUSE(30);
  }
  if (self->vertex == graph->count && !self->homeless.length) prove_by_groups(placing, self->group);
  END;
}
