#include "base/routine.h"

bool run_routine(const void *owner, const Routine *routine, void **state, void *subject) {
  if (!*state) *state = allocate(owner, 1, routine->state_size);
  if (!*state || !routine->step(*state, subject)) return false;
  release(*state);
  *state = NULL;
  return true;
}
