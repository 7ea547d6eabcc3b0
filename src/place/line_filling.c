/* Boards on which nearly every row, column or region might be filled. Tries for the
 * bound itself, and lowers the bound by one each time that is refuted. */
#include "place/placing.h"
#include "search/filling.h"

/* With more lines to spare than this, too little is forced for filling to beat the general search.
 */
enum { MOST_SPARE_LINES = 2 };

typedef struct {
  Filling *filling;
  Word *conflicts;
  Families families;
  int32_t fewest_lines, target;
} LineFilling;

static bool is_promising(const LineFilling *self, const Placing *placing) {
  return !is_settled(placing) && self->fewest_lines - goal_of(placing) <= MOST_SPARE_LINES;
}

/* Walls that cut the rows into many segments leave too much choice. */
static bool has_whole_rows(const Graph *graph) {
  return graph->shape->lines >= 2 && shape_includes(graph->shape, "R") &&
         graph->families[0].count <= graph->board.rows + MOST_SPARE_LINES;
}

/* The rows and the columns, and any other family with few lines to spare. False if filling does not
 * suit the graph. */
static bool choose_families(LineFilling *self, const Graph *graph) {
  bool by_rows = has_whole_rows(graph);
  self->fewest_lines = fewest_cliques(graph);
  for (int32_t i = 0; i < graph->family_count && self->families.count < MOST_FAMILIES; i++)
    if ((by_rows && i < 2) || graph->families[i].count <= self->fewest_lines + MOST_SPARE_LINES)
      self->families.at[self->families.count++] = graph->families[i];
  return graph->count <= MOST_FOR_FILLING && (by_rows || graph->features & REGIONS);
}

static void report(const LineFilling *self, Placing *placing) {
  FillingStatus status = filling_status(self->filling);
  if (status == FILLING_EXHAUSTED)
    tighten_bound(placing, "line-filling", self->target - 1, NA_PROOF_SEARCH);
  if (status != FILLING_FOUND || !offer(placing, "line-filling", self->target, false)) return;
  for (int32_t i = 0; i < self->target; i++)
    add_square(placing, placing->graph->squares[filled_vertex(self->filling, i)]);
}

bool fill_lines(Placing *placing) {
  FRAME(LineFilling, placing);
  const Graph *graph = placing->graph;
  BEGIN;
  if (!uses(ctx, NA_SHORTCUT_LINE_FILLING) || !choose_families(self, graph) ||
      !is_promising(self, placing))
    FINISH;
  self->filling = new_filling(self, graph->count, &self->families, goal_of(placing));
  AWAIT(adjacency_bits(self, &self->conflicts, graph, (Span){NULL, graph->count}, NULL));
  while (is_promising(self, placing)) {
    self->target = goal_of(placing);
    aim_filling(self->filling, self->conflicts, self->target, ANY_SET);
    /* The general search, which takes turns with this, may lower the bound meanwhile. */
    while (filling_status(self->filling) == FILLING_GOES_ON && self->target <= placing->bound) {
      placing->nodes++;
      advance_filling(self->filling);
      PAUSE(0);
    }
    report(self, placing);
    RETURN_IF_FAILED;
  }
  END;
}
