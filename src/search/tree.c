/* The search is a loop over nodes, with its own stack of decisions. The left child of a decision
 * takes its variable, and the right child strikes it and replaces the parent. Whenever a step
 * changes the node, the loop starts again, so that the reductions see the change.
 *
 * A node's bound is the least of its parent's, the trivial bound (value_range or quota.h) and the
 * fractional bound (relax/fractional.h). It is pruned once that is no higher than the bar. */
#include "search/tree.h"

#include "search/quota.h"
#include "search/relax/cutting.h"
#include "search/relax/zero_half.h"
#include "search/techniques.h"
#include "search/tuning.h"

typedef struct {
  int32_t variable;
  int64_t bound; /* of the parent */
  Checkpoint before;
} Decision;

struct Tree {
  Node node;
  Ints vertices, living; /* the variables first */
  Reducer reducer;
  Decision *decisions;
  Tree *nested;

  Cutting *cutting; /* NULL unless it was asked to cut */
  int32_t clique_passes;
  bool has_new_rows;
};

Tree *new_tree(const void *owner, const Workspace *workspace, Span vertices, Aim aim, int64_t bar) {
  Position *position = workspace->position;
  Tree *self = NEW(owner, Tree, 1);
  if (!self) return NULL;
  self->node = (Node){.workspace = workspace,
                      .position = position,
                      .aim = aim,
                      .start = checkpoint(position),
                      .bound = UNBOUNDED};
  self->reducer = workspace->techniques->at_node;
  self->reducer.keeps_every_solution = aim == EVERY;
  self->clique_passes = workspace->techniques->cut_through ? CLIQUE_PASSES : 0;
  self->node.best.at = NEW(self, int32_t, vertices.length);
  self->vertices.at = NEW(self, int32_t, vertices.length);
  self->living.at = NEW(self, int32_t, vertices.length);
  self->decisions = NEW(self, Decision, vertices.length);
  if (!self->decisions) return NULL;
  FOR_EACH (vertex, vertices)
    if (vertex < position->instance->variables) append(&self->vertices, vertex);
  FOR_EACH (vertex, vertices)
    if (vertex >= position->instance->variables) append(&self->vertices, vertex);
  int64_t least = value_range(position->instance, span_of(self->vertices)).least;
  self->node.bar = MAX(bar, position->value + least - 1);
  return self;
}

void cut_at_root(Tree *self) {
  self->cutting = NEW(self, Cutting, 1);
  if (self->cutting) *self->cutting = (Cutting){.window = FIRST_WINDOW, .distance = INT64_MAX};
}

void use_symmetry(Tree *self) { self->node.orbit_of = self->node.position->instance->orbit_of; }
void count_leaves_in(Tree *self, LeafCounts leaves) { self->node.leaves = leaves; }
void raise_bar(Tree *self, int64_t bar) { self->node.bar = MAX(self->node.bar, bar); }

Solution best_in_tree(const Tree *self) {
  if (!self->node.has_best) return (Solution){0};
  return (Solution){span_of(self->node.best), self->node.best_value};
}

int64_t bound_of_tree(const Tree *self) {
  return MAX(self->node.bar, self->node.depth ? self->decisions[0].bound : self->node.bound);
}

static void branch_on(Tree *self, int32_t variable) {
  Node *node = &self->node;
  ASSERT(node->depth < self->vertices.length && node->position->alive[variable]);
  self->decisions[node->depth++] = (Decision){variable, node->bound, checkpoint(node->position)};
  take_variable(node->position, variable);
}

static void strike_images(Tree *self, int32_t tried) {
  Node *node = &self->node;
  FOR_EACH (variable, variables_among(node->position->instance, span_of(self->vertices)))
    if (node->position->alive[variable] && node->orbit_of[variable] == node->orbit_of[tried])
      strike_vertex(node->position, variable);
}

/* Stays at this node if it is open, and otherwise goes to the right child of the latest decision
 * that can still beat the bar. False if there is none. */
static bool reach_open_node(Tree *self) {
  Node *node = &self->node;
  if (is_open(node)) return true;
  while (node->depth && self->decisions[node->depth - 1].bound <= node->bar) node->depth--;
  if (!node->depth) return false;
  node->depth--;
  Decision decision = self->decisions[node->depth];
  ASSERT(node->position->is_taken[decision.variable] && decision.bound >= node->bound);
  undo_to(node->position, decision.before);
  strike_vertex(node->position, decision.variable);
  if (!node->depth && node->orbit_of) strike_images(self, decision.variable);
  node->bound = decision.bound;
  return true;
}

static void list_living(Tree *self) {
  Node *node = &self->node;
  int32_t count = 0;
  FOR_EACH (vertex, span_of(self->vertices)) {
    self->living.at[count] = vertex;
    count += node->position->alive[vertex];
  }
  node->living = (Span){self->living.at, count};
  node->variables = variables_among(node->position->instance, node->living);
  node->to_beat = node->bar - node->position->value;
  context_of(self)->work += self->vertices.length;
}

/* A leaf is counted only once its living variables are interchangeable. Until then, it branches. */
static void count_leaf(Tree *self) {
  Node *node = &self->node;
  const Instance *instance = node->position->instance;
  Span spare = weight_allowed(node) ? node->variables : (Span){0};
  FOR_EACH (variable, spare) {
    if (weight_of(instance, variable) == 1 && !conflicts_of(instance, variable).length) continue;
    branch_on(self, variable);
    return;
  }
  *leaves_at(node->leaves, -node->position->value, spare.length) += 1;
  close_node(node);
}

static bool is_too_light(const Node *node) {
  const Position *position = node->position;
  return node->aim == EVERY &&
         -position->value - total_value(position->instance, node->variables) < node->leaves.fewest;
}

/* Applies the trivial bound, and deals with a leaf: a node to which nothing need be added. Says
 * whether more is to be done at this node. */
static bool bound_trivially(Tree *self) {
  Node *node = &self->node;
  if (node->position->instance->quota) return bound_by_quota(node);
  int64_t most = value_range(node->position->instance, node->living).most;
  limit_node(node, most);
  if (node->position->is_infeasible || is_too_light(node)) close_node(node);
  if (!is_open(node) || most != 0) return is_open(node);
  if (node->aim == EVERY) count_leaf(self);
  else record_solution(node, (Span){0});
  return false;
}

/* How far the fractional bound may fall before the node is closed, in its own units. */
static int64_t slack_of(const Node *node) {
  const Relaxation *relaxation = relaxation_of(node->workspace->fractional);
  return relaxation->bound - in_units(relaxation, node->bar + 1 - node->position->value);
}

/* Taking a variable costs the bound its reduced cost, and striking one costs minus that. Where the
 * slack cannot pay for that, the other choice is forced. Says whether any was. */
static bool fix_by_reduced_cost(Node *node) {
  Position *position = node->position;
  const int32_t *reduced_cost = relaxation_of(node->workspace->fractional)->reduced_cost;
  int64_t slack = slack_of(node);
  int32_t before = position->struck_count;
  ASSERT(slack >= 0);
  FOR_EACH (variable, node->variables) {
    if (!position->alive[variable]) continue;
    if (reduced_cost[variable] > slack) strike_vertex(position, variable);
    else if (-reduced_cost[variable] > slack) take_variable(position, variable);
  }
  return position->struck_count > before;
}

static bool wants_cuts(Tree *self) {
  const Node *node = &self->node;
  if (node->depth) return false;
  if (!self->cutting) return self->clique_passes;
  return should_cut(self->cutting, node->workspace->rows, slack_of(node));
}

/* Resumable: one pass, which sets `has_new_rows`. */
static bool add_cuts(Tree *tree) {
  FRAME(Loop, tree);
  const Node *node = &tree->node;
  const Workspace *workspace = node->workspace;
  BEGIN;
  tree->has_new_rows = false;
  for (; workspace->techniques->cut_through && self->i < node->variables.length; self->i++) {
    tree->has_new_rows |= workspace->techniques->cut_through(node, node->variables.at[self->i]);
    PAUSE(10);
  }
  tree->clique_passes = tree->has_new_rows ? tree->clique_passes - 1 : 0;
  if (!tree->cutting) FINISH;
  AWAIT(add_zero_half_cuts(workspace->rows,
                           (Separation){node->position, node->variables, primal_at(node),
                                        tree->cutting->window, tree->cutting->passes}));
  tree->has_new_rows = true;
  END;
}

/* The smallest component of the living vertices, in the scratch; empty if there is only one. */
static Span smallest_component(const Node *node) {
  int32_t *next = node->workspace->scratch;
  Span smallest = node->living;
  if (node->aim == EVERY || !may_split(node->position)) return (Span){0};
  node->position->stamp++;
  FOR_EACH (vertex, node->living) {
    if (node->position->mark[vertex] == node->position->stamp) continue;
    Span found = {next, gather_component(node->position, vertex, next)};
    if (found.length < smallest.length) smallest = found;
    next += found.length;
  }
  return smallest.length < node->living.length ? smallest : (Span){0};
}

/* The component must make up for what the rest cannot reach at best. */
static void nest(Tree *self, Span component) {
  const Node *node = &self->node;
  const Instance *instance = node->position->instance;
  self->nested = new_tree(self, node->workspace, component, BEST, -UNBOUNDED);
  if (!self->nested) return;
  int64_t rest = value_range(instance, node->living).most -
                 value_range(instance, span_of(self->nested->vertices)).most;
  raise_bar(self->nested, node->bar - rest);
}

static void adopt_nested(Tree *self) {
  Position *position = self->node.position;
  if (!self->nested->node.has_best) close_node(&self->node);
  FOR_EACH (variable, best_in_tree(self->nested).variables) take_variable(position, variable);
  FOR_EACH (vertex, span_of(self->nested->vertices))
    if (position->alive[vertex]) strike_vertex(position, vertex);
  release(self->nested);
}

static int32_t choose_variable(const Node *node) {
  const int32_t *primal = primal_at(node);
  int32_t best = -1;
  int64_t highest = INT64_MIN;
  FOR_EACH (variable, node->variables) {
    int64_t doubt = MIN(primal[variable], ONE - primal[variable]) + 1;
    int64_t score = node->workspace->techniques->branching_score(node, variable, doubt);
    if (score <= highest) continue;
    highest = score;
    best = variable;
  }
  ASSERT(best >= 0);
  return best;
}

bool search_tree(Tree *self) {
  Node *node = &self->node;
  const Techniques *techniques = node->workspace->techniques;
  Fractional *fractional = node->workspace->fractional;
  BEGIN;
  while (reach_open_node(self)) {
    *node->workspace->nodes += 1;
    AWAIT(reduce(node->position, span_of(self->vertices), &self->reducer));
    list_living(self);
    if (!bound_trivially(self)) continue;

    if (uses(ctx, NA_SHORTCUT_FRACTIONAL) && techniques->is_worth_relaxing(node)) {
      AWAIT(bound_fractionally(
          fractional, query_at(self->cutting, node->depth, node->variables, node->to_beat + 1)));
      limit_node(node, whole_bound(relaxation_of(fractional)));
      if (is_open(node) && techniques->round) techniques->round(node);
      if (!is_open(node) || fix_by_reduced_cost(node)) continue;
      if (wants_cuts(self)) {
        AWAIT(add_cuts(self));
        if (self->has_new_rows) continue;
      }
    }

    if (techniques->is_small && techniques->is_small(node)) {
      AWAIT(techniques->solve_small(node));
      continue;
    }

    Span component = smallest_component(node);
    if (component.length) {
      nest(self, component);
      AWAIT(search_tree(self->nested));
      adopt_nested(self);
    } else {
      branch_on(self, choose_variable(node));
    }
    PAUSE(25 * node->living.length);
  }
  undo_to(node->position, node->start);
  END;
}
