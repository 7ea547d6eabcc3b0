/* Pieces that include the rook, when nearly every row and column might be filled. Tries for the
 * bound itself, and lowers the bound by one each time that is refuted. */
#include "place/placing.h"
#include "search/filling.h"

/* With more lines to spare than this, too little is forced for filling to beat the general search.
 */
enum { MOST_SPARE_LINES = 2 };

typedef struct {
  int resume;
  Filling *filling;
  Word *conflicts;
  Packing *packing;
  int32_t target;
} LineFilling;

static int32_t target_of(const Placing *placing) {
  return (int32_t)(placing->goal ? placing->goal : placing->bound);
}

static bool is_promising(const Placing *placing) {
  const Partition *families = placing->graph->families;
  return !is_settled(placing) &&
         MIN(families[0].count, families[1].count) - target_of(placing) <= MOST_SPARE_LINES;
}

static bool applies(const Placing *placing) {
  const Graph *graph = placing->graph;
  return uses(context_of(graph), NA_SHORTCUT_LINE_FILLING) && graph->count <= MOST_FOR_FILLING &&
         graph->shape->lines >= 2 && shape_includes(graph->shape, "R") &&
         graph->families[0].count <= graph->board.rows + MOST_SPARE_LINES && is_promising(placing);
}

static void report(const LineFilling *self, Placing *placing) {
  FillingStatus status = filling_status(self->filling);
  if (status == FILLING_EXHAUSTED)
    tighten_bound(placing, "line-filling", self->target - 1, NA_PROOF_SEARCH);
  if (status != FILLING_FOUND || !offer(placing, "line-filling", self->target, false)) return;
  for (int32_t i = 0; i < self->target; i++)
    add_square(placing, placing->graph->squares[filled_vertex(self->filling, i)]);
}

static bool fill_lines(LineFilling *self, Placing *placing) {
  const Graph *graph = placing->graph;
  BEGIN;
  if (!applies(placing)) FINISH;
  self->filling = new_filling(self, graph->count, graph->families, target_of(placing));
  AWAIT(adjacency_bits(self, &self->packing, &self->conflicts, graph, (Span){NULL, graph->count},
                       NULL));
  while (is_promising(placing)) {
    self->target = target_of(placing);
    aim_filling(self->filling, self->conflicts, self->target);
    /* The general search, which takes turns with this, may lower the bound meanwhile. */
    while (filling_status(self->filling) == FILLING_GOES_ON && self->target <= placing->bound) {
      placing->nodes++;
      PAUSE(advance_filling(self->filling));
    }
    report(self, placing);
    RETURN_IF_FAILED;
  }
  END;
}

DEFINE_ROUTINE(LINE_FILLING, LineFilling, fill_lines);
