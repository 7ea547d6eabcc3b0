#include "count/rook_board.h"

RookBoard *rook_board_of(const void *owner, const Component *component) {
  const Graph *graph = component->graph;
  if (!rides_two_lines(graph) || (graph->overlapping && !(graph->features & JOINED_EDGES)))
    return NULL;
  RookBoard *board = NEW(owner, RookBoard, 1);
  for (int family = 0; board && family < 2; family++) {
    Partition lines = within_component(board, component, &graph->families[family]);
    board->lines[family] = lines.count;
    board->line_of[family] = (Ints){lines.of, component->members.length, component->members.length};
    board->length[family] = NEW(board, int32_t, lines.count);
    if (!board->length[family]) return NULL;
    for (int32_t i = 0; i < component->members.length; i++) board->length[family][lines.of[i]]++;
  }
  return board;
}
