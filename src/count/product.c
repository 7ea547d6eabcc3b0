/* Components do not affect each other, so each is counted by the first method that suits it, and
 * their tallies are multiplied as polynomials. The product is linear in each factor, so shares
 * need divide only the largest component. */
#include "count/counting.h"

/* The last always answers. */
static const METHOD(ComponentMethod) METHODS[] = {
    {count_ferrers_board, MARKS}, {count_around_holes, MARKS}, {count_subsets, MARKS},
    {try_tight, ANY_GRAPH},       {count_rows, ANY_GRAPH},     {try_filling, ANY_GRAPH},
    {count_frontier, ANY_GRAPH},  {count_filling, ANY_GRAPH},  {count_tight, ANY_GRAPH},
    {search_bits, ANY_GRAPH},
};

typedef struct {
  Components *components;
  Partition *partition;
  int32_t *scratch;
  int32_t *capacity; /* at most this many pieces fit on each component */
  int64_t capacity_left, capacity_total;
  int32_t largest, turn, method, counted;
  Component *component;
  Tally product;
} Product;

static void measure(Product *self, const Counting *counting) {
  const Graph *graph = counting->graph;
  const Components *components = self->components;
  for (int32_t i = 0; i < counting->maximum.length; i++)
    self->capacity[components->label[counting->maximum.at[i]]]++;
  /* Cliques are numbered in order of first appearance. */
  for (int32_t vertex = 0, cliques = 0; !counting->is_maximum && vertex < graph->count; vertex++) {
    if (self->partition->of[vertex] != cliques) continue;
    cliques++;
    self->capacity[components->label[vertex]]++;
  }
  for (int32_t i = 0; i < components->members.count; i++) {
    self->capacity_total += self->capacity[i];
    if (list_at(&components->members, i).length >
        list_at(&components->members, self->largest).length)
      self->largest = i;
  }
  self->capacity_left = self->capacity_total;
}

/* The largest goes first, so that a caller learns early whether lanes would help. */
static void pose(Product *self, Counting *counting) {
  int32_t index = self->turn == 0 ? self->largest : self->turn - (self->turn <= self->largest);
  int32_t capacity = self->capacity[index];
  bool any = takes_any(counting->add);
  Span members = list_at(&self->components->members, index);
  self->capacity_left -= capacity;
  self->component = NEW(self, Component, 1);
  if (!self->component) return;
  *self->component = (Component){
      .whole = counting,
      .members = members,
      .local = self->components->local,
      .label = self->components->label,
      .partition = self->partition,
      .scratch = self->scratch,
      .sum_suffices = counting->add == NA_ADD_ANY,
      .share = self->turn ? (Share){0, 1} : counting->share,
      .is_largest = !self->turn,
      .fraction_before = (double)self->counted / counting->graph->count,
      .weight = (double)members.length / counting->graph->count,
      .tally = new_tally(self->component,
                         any ? 0 : MAX(0, counting->add - (self->capacity_total - capacity)),
                         any ? capacity : MIN(capacity, counting->add)),
  };
  self->counted += members.length;
}

bool multiply_components(Counting *counting) {
  FRAME(Product, counting);
  const Graph *graph = counting->graph;
  int64_t add = MAX(0, counting->add);
  BEGIN;
  self->components = NEW(self, Components, 1);
  self->partition = NEW(self, Partition, 1);
  AWAIT(find_components(self->components, graph));
  AWAIT(partition_graph(self->partition, graph));
  self->capacity = NEW(self, int32_t, self->components->members.count);
  self->scratch = new_unset(self, graph->count);
  self->product = new_tally(self, 0, 0);
  RETURN_IF_FAILED;
  measure(self, counting);
  natural_set(self->product.ways, self->product.ways, add <= self->capacity_total);
  counting->method = "bound";

  for (; self->turn < self->components->members.count && add <= self->capacity_total;
       self->turn++) {
    pose(self, counting);
    RETURN_IF_FAILED;
    for (self->method = 0; !self->component->method; self->method++)
      AWAIT(RUN_METHOD(METHODS[self->method], graph->features, self->component));
    if (!self->turn) counting->method = self->component->method;
    if (self->component->sum_suffices) add_up(&self->component->tally);
    AWAIT(multiply_tally(self, &self->product, &self->component->tally,
                         MAX(0, add - self->capacity_left),
                         counting->add == NA_ADD_EACH ? graph->count : add));
    release(self->component);
  }
  if (counting->add == NA_ADD_EACH) counting->tally = new_tally(counting, 0, self->product.most);
  else self->product.fewest = self->product.most = 0;
  RETURN_IF_FAILED;
  add_tally(&counting->tally, &self->product, 1);
  END;
}
