#include "search/reduce.h"

typedef struct {
  int32_t looked_at, struck_before;
} Reducing;

bool reduce(Position *position, Span vertices, const Reducer *reducer) {
  if (!reducer->rule) return true;
  FRAME(Reducing, position);
  BEGIN;
  do {
    self->struck_before = position->struck_count;
    for (self->looked_at = 0; self->looked_at < vertices.length; self->looked_at++) {
      int32_t vertex = vertices.at[self->looked_at];
      PAUSE(position->alive[vertex] ? reducer->rule(reducer, position, vertex) : 1);
      if (position->is_infeasible) FINISH;
    }
  } while (position->struck_count > self->struck_before);
  END;
}

void mark_unreduced(Position *position) {
  for (int32_t i = 0; i < position->adjacent->count; i++) position->checked_at[i] = 0;
}

void mark_reduced(Position *position) {
  for (int32_t i = 0; i < position->adjacent->count; i++) position->checked_at[i] = position->clock;
}
