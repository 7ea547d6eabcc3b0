/* Counts maximum arrangements by their proof. With as many groups as pieces, each group has exactly
 * one, so a group with one square left takes it, and one with none is a dead end. That forces
 * nearly everything. What is left falls into parts, whose counts multiply.
 *
 * A trial gives up after work in proportion to the component. It is for boards with few
 * arrangements.
 *
 * With a symmetry, pieces are taken by whole orbits, so a part includes its images. */
#include "count/counting.h"
#include "search/position.h"

enum {
  TRIAL_WORK_A_VERTEX = 3000,
  /* A sweep keeps most slanting lines open, so there the frontier programme is a poor second. */
  SLANTING_TRIAL_WORK_A_VERTEX = 300000,
  DEEPEST = 300
};

typedef struct {
  Position *position;
  const Component *component;
  const int32_t *group_of;
  Lists groups;
  int64_t work_end;
  bool has_given_up;
} Shared;

/* The count for one connected part. */
typedef struct Branch {
  Shared *shared;
  int32_t depth;
  Span vertices, group;
  int32_t *parts; /* scratch: the vertices of each smaller part, in turn */
  int32_t tried, looked_at;
  Checkpoint before;
  struct Branch *nested;
  Natural sum, product, next;
} Branch;

typedef struct {
  Shared shared;
  Instance instance;
  Branch *root;
} Tight;

/* How many of a group's vertices live, or -1 if one is taken. */
static int32_t choices_in(const Shared *shared, int32_t vertex, int32_t *last) {
  int32_t count = 0;
  Span group = list_at(&shared->groups, shared->group_of[vertex]);
  context_of(shared->position)->work += 4 + 2 * group.length;
  FOR_EACH (other, group) {
    if (shared->position->is_taken[other]) return -1;
    if (shared->position->alive[other]) *last = other;
    count += shared->position->alive[other];
  }
  return count;
}

static Orbit orbit_through(const Shared *shared, int32_t vertex) {
  return orbit_of_vertex(shared->component->graph, shared->component->symmetry, vertex);
}

/* False if it is in conflict with itself. */
static bool take_orbit(const Shared *shared, int32_t first) {
  Orbit orbit = orbit_through(shared, first);
  FOR_EACH (vertex, span_of_orbit(&orbit)) {
    if (!shared->position->alive[vertex]) return false;
    take_variable(shared->position, vertex);
  }
  return true;
}

/* Takes the vertex and all that this forces. False at a dead end. */
static bool take_and_follow(const Shared *shared, int32_t vertex) {
  Position *position = shared->position;
  int32_t next = position->struck_count;
  if (!take_orbit(shared, vertex)) return false;
  for (; next < position->struck_count; next++) {
    int32_t choices = choices_in(shared, position->struck[next], &vertex);
    if (!choices || (choices == 1 && !take_orbit(shared, vertex))) return false;
  }
  return true;
}

/* Branches on the smallest group, and among those on one near the middle, in the hope of cutting
 * the part in two. */
static Branch *new_branch(const void *owner, Shared *shared, Span vertices, int32_t depth) {
  ASSERT(vertices.length > 0);
  Branch *self = NEW(owner, Branch, 1);
  if (!self) return NULL;
  *self = (Branch){.shared = shared,
                   .depth = depth,
                   .vertices = vertices,
                   .before = checkpoint(shared->position)};
  int32_t fewest = INT32_MAX;
  FOR_EACH (vertex, vertices) {
    int32_t last = 0;
    int32_t choices = choices_in(shared, vertex, &last);
    if (choices > fewest || (choices == fewest && 2 * vertex_i > vertices.length)) continue;
    fewest = choices;
    self->group = list_at(&shared->groups, shared->group_of[vertex]);
  }
  self->parts = NEW(self, int32_t, vertices.length);
  return self->parts ? self : NULL;
}

/* A part that has been counted is struck, so that the next is found in its turn. */
static void start_nested(Branch *self, int32_t vertex) {
  Position *position = self->shared->position;
  position->stamp++;
  Span part = {self->parts, 0};
  Orbit orbit = orbit_through(self->shared, vertex);
  FOR_EACH (member, span_of_orbit(&orbit))
    part.length += gather_component(position, member, self->parts + part.length);
  self->nested = new_branch(self, self->shared, part, self->depth + 1);
}

static void end_nested(Branch *self) {
  self->next.length = 0;
  natural_add_product(self, &self->next, &self->product, &self->nested->sum);
  SWAP(Natural, self->product, self->next);
  FOR_EACH (vertex, self->nested->vertices) strike_vertex(self->shared->position, vertex);
  release(self->nested);
}

static bool count_branch(Branch *self) {
  Shared *shared = self->shared;
  Position *position = shared->position;
  BEGIN;
  shared->has_given_up |= self->depth > DEEPEST || ctx->work > shared->work_end;
  for (; self->tried < self->group.length && !shared->has_given_up; self->tried++) {
    if (!position->alive[self->group.at[self->tried]]) continue;
    natural_set(self, &self->product, take_and_follow(shared, self->group.at[self->tried]));
    for (self->looked_at = 0; self->looked_at < self->vertices.length && self->product.length;
         self->looked_at++) {
      if (!position->alive[self->vertices.at[self->looked_at]]) continue;
      start_nested(self, self->vertices.at[self->looked_at]);
      AWAIT(count_branch(self->nested));
      end_nested(self);
    }
    natural_add(self, &self->sum, &self->product, 1);
    undo_to(position, self->before);
    PAUSE(20 + self->vertices.length);
  }
  END;
}

static int64_t trial_work(const Component *component) {
  const Shape *shape = component->graph->shape;
  bool slants = shape->lines && shape->piece.moves->dr && shape->piece.moves->dc;
  return (int64_t)component->members.length *
         (slants ? SLANTING_TRIAL_WORK_A_VERTEX : TRIAL_WORK_A_VERTEX);
}

static bool count_groups(Component *component, bool is_trial) {
  FRAME(Tight, component);
  const Counting *counting = component->counting;
  int32_t count = component->members.length;
  BEGIN;
  if (!counting->group_of || !uses(ctx, NA_SHORTCUT_TIGHT_GROUPS) ||
      (!is_trial && counting->graph->family_count && !component->symmetry))
    FINISH;
  AWAIT(adjacency_lists_among(self, &self->instance.adjacent, counting->graph, component->members,
                              component->local));
  if (!self->instance.adjacent.first) FINISH;
  self->instance = packing_of(self->instance.adjacent);
  Partition groups =
      within_component(self, component, &(Partition){0, (int32_t *)counting->group_of});
  self->shared = (Shared){new_position(self, &self->instance),
                          component,
                          groups.of,
                          {groups.count, NULL, NULL},
                          is_trial ? ctx->work + trial_work(component) : INT64_MAX,
                          false};
  AWAIT(lists_by_label(self, &self->shared.groups, self->shared.group_of, count,
                       self->shared.groups.count));
  self->root = new_branch(self, &self->shared, (Span){self->shared.groups.items, count}, 0);
  AWAIT(count_branch(self->root));
  if (self->shared.has_given_up) FINISH;
  natural_add(component->tally.ways, component->tally.ways, &self->root->sum, 1);
  component->method = "groups";
  END;
}

bool try_tight(Component *component) { return count_groups(component, true); }
bool count_tight(Component *component) { return count_groups(component, false); }
