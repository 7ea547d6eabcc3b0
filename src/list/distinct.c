/* Tells the first of each class of turned and mirrored copies. */
#include "list/list.h"

/* The first cell on which two arrangements differ decides: a piece beats none, and an earlier kind
 * a later. So those get the higher labels. */
static bool is_beaten(Board board, Symmetry symmetry, const Lister *lister, const uint8_t *labels) {
  int32_t first = INT32_MAX;
  bool loses = false;
  FOR_EACH (vertex, lister->chosen)
    for (int32_t turn = 0, cell = cell_of(board, lister->squares[vertex]); turn < LONGEST_ORBIT;
         turn++) {
      int32_t image = image_of_cell(board, symmetry, cell);
      if (labels[cell] != labels[image] && cell < first) {
        first = cell;
        loses = labels[cell] < labels[image];
      }
      cell = image;
    }
  return loses;
}

bool is_first_of_class(const Symmetries *symmetries, const Lister *lister, uint8_t *labels) {
  const Kinds *kinds = symmetries->kinds;
  Board board = kinds->problem->board;
  bool is_first = true;
  FOR_EACH (vertex, lister->chosen)
    labels[cell_of(board, lister->squares[vertex])] =
        (uint8_t)(kinds->count - vertex % kinds->count);
  for (Symmetry symmetry = 1; is_first && symmetry < SYMMETRIES; symmetry++)
    is_first = !symmetries->has[symmetry] || !is_beaten(board, symmetry, lister, labels);
  FOR_EACH (vertex, lister->chosen) labels[cell_of(board, lister->squares[vertex])] = 0;
  context_of(kinds)->work += 100 * lister->chosen.length;
  return is_first;
}
