/* Components do not affect each other, so each is counted by the first method that suits it, and
 * their tallies are multiplied as polynomials. The product is linear in each factor, so shares
 * need divide only the largest component. */
#include "count/counting.h"

/* How many pieces an arrangement on some components can have. */
typedef struct {
  int64_t fewest, most;
} Capacity;

typedef struct {
  Capacity *capacity;   /* of each component, */
  Capacity total, left; /* of them all, and of those still to come */
  int32_t largest, turn, counted;
  Component *component;
  Tally product;
} Product;

/* An optimum is optimal on each component. Without one, a packing is held by the cliques. */
static void find_capacities(Product *self, const Counting *counting) {
  const int32_t *label = counting->components->label;
  FOR_EACH (vertex, span_of(counting->optimum)) {
    if (counting->needs) self->capacity[label[vertex]].fewest++;
    else self->capacity[label[vertex]].most++;
  }
  if (counting->needs) {
    for (int32_t set = 0; set < counting->needs->instance.variables; set++)
      self->capacity[label[set]].most++;
  } else if (!counting->is_optimum) {
    /* Cliques are numbered in order of first appearance. */
    for (int32_t vertex = 0, cliques = 0; vertex < counting->graph->count; vertex++) {
      if (counting->partition.of[vertex] != cliques) continue;
      cliques++;
      self->capacity[label[vertex]].most++;
    }
  }
}

/* False if the number to add is out of the components' reach, or memory has run out. */
static bool measure(Product *self, const Counting *counting) {
  const Lists *members = &counting->components->members;
  self->capacity = NEW(self, Capacity, members->count);
  self->product = new_tally(self, 0, 0);
  if (!self->product.ways) return false;
  natural_set(self->product.ways, self->product.ways, 1);
  find_capacities(self, counting);
  for (int32_t i = 0; i < members->count; i++) {
    self->total.fewest += self->capacity[i].fewest;
    self->total.most += self->capacity[i].most;
    if (list_at(members, i).length > list_at(members, self->largest).length) self->largest = i;
  }
  self->left = self->total;
  return takes_any(counting->add) ||
         (counting->add >= self->total.fewest && counting->add <= self->total.most);
}

/* The sizes of interest for some components, given the capacity of all the others. */
static Capacity window_of(const Counting *counting, Capacity own, Capacity others) {
  if (takes_any(counting->add)) return own;
  return (Capacity){MAX(own.fewest, counting->add - others.most),
                    MIN(own.most, counting->add - others.fewest)};
}

static Capacity less(Capacity whole, Capacity part) {
  return (Capacity){whole.fewest - part.fewest, whole.most - part.most};
}

/* The largest goes first, so that a caller learns early whether lanes would help. */
static void pose(Product *self, Counting *counting) {
  int32_t index = self->turn == 0 ? self->largest : self->turn - (self->turn <= self->largest);
  Capacity own = self->capacity[index];
  Capacity window = window_of(counting, own, less(self->total, own));
  Span members = list_at(&counting->components->members, index);
  self->left = less(self->left, own);
  self->component = new_component(self, counting, members, counting->components->local);
  if (!self->component) return;
  if (!self->turn) self->component->share = counting->share;
  self->component->is_largest = !self->turn;
  self->component->counted_before = self->counted;
  self->component->tally = new_tally(self->component, window.fewest, window.most);
  self->counted += members.length;
}

static bool multiply(Product *self, const Counting *counting) {
  Capacity window = window_of(counting, less(self->total, self->left), self->left);
  return multiply_tally(self, &self->product, &self->component->tally, window.fewest, window.most);
}

bool multiply_components(Counting *counting) {
  FRAME(Product, counting);
  BEGIN;
  AWAIT(want_components(counting));
  counting->method = "bound";
  if (!measure(self, counting)) FINISH;
  for (; self->turn < counting->components->members.count; self->turn++) {
    pose(self, counting);
    AWAIT(count_component(self->component));
    if (!self->turn) counting->method = self->component->method;
    AWAIT(multiply(self, counting));
    release(self->component);
  }
  if (counting->add == NA_ADD_EACH) counting->tally = new_tally(counting, 0, self->product.most);
  else add_up(&self->product);
  RETURN_IF_FAILED;
  add_tally(&counting->tally, &self->product, 1);
  END;
}
