#include "count/tally.h"

Tally new_tally(const void *owner, int64_t fewest, int64_t most) {
  return (Tally){(int32_t)fewest, (int32_t)most, NEW(owner, Natural, MAX(1, most - fewest + 1))};
}

void add_up(Tally *tally) {
  for (int32_t i = 1; i <= tally->most - tally->fewest; i++)
    natural_add(tally->ways, &tally->ways[0], &tally->ways[i], 1);
  tally->fewest = 0;
  tally->most = 0;
}

void add_tally(Tally *sum, const Tally *term, int32_t times) {
  for (int32_t size = MAX(sum->fewest, term->fewest); size <= MIN(sum->most, term->most); size++)
    natural_add(sum->ways, ways_of(sum, size), ways_of(term, size), (uint32_t)times);
}

typedef struct {
  Tally next;
  int32_t size, term;
} Multiplying;

bool multiply_tally(const void *owner, Tally *product, const Tally *factor, int64_t fewest,
                    int64_t most) {
  FRAME(Multiplying, owner);
  BEGIN;
  self->next = new_tally(owner, fewest, MIN(most, (int64_t)product->most + factor->most));
  RETURN_IF_FAILED;
  for (self->size = self->next.fewest; self->size <= self->next.most; self->size++)
    for (self->term = MAX(factor->fewest, self->size - product->most);
         self->term <= MIN(factor->most, self->size - product->fewest); self->term++) {
      natural_add_product(self->next.ways, ways_of(&self->next, self->size),
                          ways_of(factor, self->term), ways_of(product, self->size - self->term));
      PAUSE(10);
    }
  release(product->ways);
  *product = self->next;
  END;
}
