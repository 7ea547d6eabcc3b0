/* A resumable function over a zeroed state of its own, in a form that can stand in a list.
 * Tasks, placing methods and counting methods are all routines; they differ in their subject. */
#pragma once

#include "base/resume.h"

typedef struct {
  size_t state_size;
  bool (*step)(void *state, void *subject);
} Routine;

#define DEFINE_ROUTINE(name, State, function)                                                      \
  static bool name##_step(void *state, void *subject) { return function(state, subject); }         \
  const Routine name = {sizeof(State), name##_step}

/* Resumable: runs the routine, then releases its state. `*state` is NULL before and after. */
bool run_routine(const void *owner, const Routine *routine, void **state, void *subject);
