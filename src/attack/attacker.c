#include "attack/attacker.h"

const Piece *attacker_piece(const Task *task, int32_t index) {
  const Problem *problem = task->problem;
  Square at = attacker_square(task);
  const Entry *mark = find_entry(&problem->marks, at);
  if (!require_on_board(problem, THING_ATTACKER, at)) return NULL;
  if (mark && mark->value < 0) {
    fail(context_of(task), NA_STATUS_INVALID, SAY(CLOSED, at, mark->value == NA_WALL));
    return NULL;
  }
  if (!task->list_length && !mark) return require_piece(problem) ? problem->piece : NULL;
  int32_t type = task->list_length ? task->list[index] : mark->value;
  if (type >= 0 && type < problem->type_count) return &problem->types[type];
  fail(context_of(task), NA_STATUS_INVALID, SAY(NO_TYPE, type));
  return NULL;
}

void output_ray(Task *task, Move ray, int32_t attacked) {
  OUTPUT_RECORD(task, (NaRay){{.kind = NA_RECORD_RAY}, ray.dr, ray.dc, ray.range, attacked});
}
