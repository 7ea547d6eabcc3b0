#include "count/counting.h"

#include "base/numbers.h"

enum { MOST_FACTORS = 100000 };

bool run_counter(const void *owner, const Counter *counter, void **state, void *question) {
  if (!*state) *state = allocate(owner, 1, counter->state_size);
  if (!*state || !counter->step(*state, question)) return false;
  release(*state);
  *state = NULL;
  return true;
}

void report_fraction(const Component *component, double fraction) {
  component->whole->task->figures[NA_FIGURE_FRACTION] =
      component->fraction_before + component->weight * fraction;
}

int64_t scattering_stride(int64_t total) {
  int64_t stride = total * 618034 / 1000000 + 1; /* the golden ratio spreads them most evenly */
  while (gcd(stride, total) != 1) stride++;
  return stride;
}

bool require_few_factors(Context *ctx, int64_t factors) {
  return factors <= MOST_FACTORS ||
         fail(ctx, NA_STATUS_LIMIT, "Counting the ways for %l pieces is past the limit of %d.",
              factors, MOST_FACTORS);
}
