#include "count/rook_board.h"

RookBoard *rook_board_of(const void *owner, const Component *component) {
  const Graph *graph = component->whole->graph;
  if (graph->shape->lines != 2 || graph->shape->piece.count != 2 || graph->overlapping) return NULL;
  RookBoard *board = NEW(owner, RookBoard, 1);
  for (int family = 0; board && family < 2; family++) {
    const int32_t *segment_of = graph->families[family].of;
    board->line_of[family] = NEW(board, int32_t, component->members.length);
    board->length[family] = NEW(board, int32_t, component->members.length);
    if (!board->length[family]) return NULL;
    FOR_EACH (vertex, component->members) {
      int32_t *line = &component->scratch[segment_of[vertex]];
      if (*line < 0) *line = board->lines[family]++;
      board->line_of[family][component->local[vertex]] = *line;
      board->length[family][*line]++;
    }
    FOR_EACH (vertex, component->members) component->scratch[segment_of[vertex]] = -1;
  }
  return board;
}
