/* The methods for a component, in the order in which they are tried. */
#include "count/counting.h"

/* Each of the last three always answers. */
static const METHOD(ComponentMethod) METHODS[] = {
    {count_matchings, MARKS | SYMMETRY},
    {count_few_fixed, ANY_GRAPH | SYMMETRY},
    {count_ferrers_board, MARKS},
    {count_around_holes, MARKS},
    {count_subsets, MARKS | JOINED_EDGES},
    {try_tight, ANY_GRAPH | SYMMETRY},
    {try_ratios, ANY_GRAPH},
    {count_rows, ANY_GRAPH},
    {try_filling, ANY_GRAPH},
    {count_frontier, ANY_GRAPH | SYMMETRY},
    {count_filling, ANY_GRAPH},
    {count_tight, ANY_GRAPH | SYMMETRY},
    {count_ratios, ANY_GRAPH},
    {search_bits, ANY_GRAPH},
    {search_orbits, ANY_GRAPH | SYMMETRY | NO_VERTICES},
    {count_covers, ANY_NEEDS | SYMMETRY | NO_VERTICES},
};

bool count_component(Component *component) {
  FRAME(Loop, component);
  Features features = component->counting->task->problem->features |
                      (component->symmetry ? SYMMETRY : 0) |
                      (component->members.length ? 0 : NO_VERTICES);
  BEGIN;
  for (; !component->method; self->i++) {
    ASSERT(self->i < LENGTH(METHODS));
    AWAIT(RUN_METHOD(METHODS[self->i], features, component));
  }
  if (component->sum_suffices) add_up(&component->tally);
  END;
}
