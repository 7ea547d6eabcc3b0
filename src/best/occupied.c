/* The best sum of the squares that the added pieces stand on. The richest squares give a first
 * arrangement and a bound, and show which squares are too poor to matter. The rest go to the first
 * method that suits them. */
#include "best/scoring.h"
#include "graph/assignment.h"
#include "graph/min_cut.h"
#include "graph/needs.h"
#include "graph/two_colours.h"
#include "place/chain.h"

typedef struct {
  Scoring *scoring;
  Grid *grid;        /* only if there is no graph */
  Entries ranked;    /* the cells that could take a piece and are worth one, the richest first */
  int32_t wanted;    /* at most so many of them */
  Partition cliques; /* of a graph that has no family */
  int32_t item;

  /* The squares that matter. */
  const Graph *graph;
  int32_t *weight;
  Lists adjacent;
  bool *is_taken;
} Occupying;

static int32_t ranked_value(const Occupying *self, int32_t rank) {
  return self->scoring->values[self->ranked.at[rank].value];
}

static int32_t ranked_vertex(const Occupying *self, int32_t rank) {
  return self->scoring->graph->vertex_at[self->ranked.at[rank].value];
}

static void rank_cells(Occupying *self, int32_t end) {
  const Scoring *scoring = self->scoring;
  for (int32_t cell = self->item; cell < end; cell++) {
    int32_t value = scoring->values[cell];
    bool is_open =
        scoring->graph ? scoring->graph->vertex_at[cell] >= 0 : self->grid->content[cell] == EMPTY;
    if (is_open && (value > 0 || scoring->add > 0))
      self->ranked.at[self->ranked.length++] =
          (Entry){(uint64_t)((int64_t)INT32_MAX - value), cell};
  }
}

/* The sum of the `count` richest squares of different cliques of the family, or of any squares for
 * NULL. If there are fewer such squares, it is the sum of them all. */
static int64_t sum_of_richest(const Occupying *self, const Partition *family, int32_t count) {
  bool *is_used = NEW(self, bool, family ? family->count : 0);
  int64_t sum = 0;
  for (int32_t rank = 0; is_used && count && rank < self->ranked.length; rank++) {
    if (family && is_used[family->of[ranked_vertex(self, rank)]]) continue;
    if (family) is_used[family->of[ranked_vertex(self, rank)]] = true;
    sum += ranked_value(self, rank);
    count--;
  }
  release(is_used);
  return sum;
}

static int64_t bound_for(const Occupying *self, int32_t count) {
  const Graph *graph = self->scoring->graph;
  int64_t bound = sum_of_richest(self, self->cliques.of ? &self->cliques : NULL, count);
  for (int32_t i = 0; graph && i < graph->family_count; i++) {
    int64_t sum = sum_of_richest(self, &graph->families[i], count);
    bound = MIN(bound, sum);
  }
  return bound;
}

/* Resumable: fills `best`, though perhaps with too few. */
static bool take_richest(Occupying *occupying) {
  FRAME(bool *, occupying); /* for each vertex, whether a piece attacks it */
  Scoring *scoring = occupying->scoring;
  const Graph *graph = scoring->graph;
  BEGIN;
  *self = NEW(self, bool, graph ? graph->count : 0);
  RETURN_IF_FAILED;
  for (occupying->item = 0;
       occupying->item < occupying->ranked.length && scoring->best.length < occupying->wanted;
       occupying->item++) {
    if (graph && (*self)[ranked_vertex(occupying, occupying->item)]) continue;
    int32_t cell = occupying->ranked.at[occupying->item].value;
    push_entry(scoring, &scoring->best, square_of_cell(scoring->problem->board, cell), 0);
    if (graph)
      FOR_EACH (other, neighbours(graph, graph->vertex_at[cell])) (*self)[other] = true;
    PAUSE(30);
  }
  END;
}

static void score_first(Occupying *self) {
  Scoring *scoring = self->scoring;
  scoring->score = 0;
  for (int32_t i = 0; i < scoring->best.length; i++)
    scoring->score += value_on(scoring, scoring->best.at[i].key);
  limit_score(scoring, "greedy", bound_for(self, self->wanted));
}

/* How many of the richest squares hold a best arrangement, if that beats the first. With k pieces
 * to add, a square must be rich enough to beat it with the best k − 1 others. And k − 1 pieces rule
 * out only so many squares, so one on any poorer square could move up. */
static int32_t squares_that_matter(const Occupying *self) {
  const Scoring *scoring = self->scoring;
  if (scoring->add < 0 || !uses(context_of(self), NA_SHORTCUT_REDUCTIONS))
    return self->ranked.length;
  int64_t ruled_out = (scoring->add - 1) * ((int64_t)scoring->graph->most_neighbours + 1);
  int64_t others = bound_for(self, scoring->add - 1);
  int32_t count = (int32_t)MIN(self->ranked.length, ruled_out + 1);
  while (count && others + ranked_value(self, count - 1) <= scoring->score) count--;
  return count;
}

typedef struct {
  Word *kept;
  Graph *part;
} Narrowing;

/* Resumable: sets the graph of the squares that matter, and their weights. */
static bool narrow(Occupying *occupying) {
  FRAME(Narrowing, occupying);
  const Graph *whole = occupying->scoring->graph;
  BEGIN;
  occupying->ranked.length = squares_that_matter(occupying);
  occupying->graph = whole;
  if (occupying->ranked.length < whole->count) {
    self->kept = NEW(self, Word, words_for(whole->count));
    self->part = NEW(occupying, Graph, 1);
    RETURN_IF_FAILED;
    for (int32_t rank = 0; rank < occupying->ranked.length; rank++)
      set_bit(self->kept, ranked_vertex(occupying, rank));
    AWAIT(graph_of_part(self->part, whole, self->kept));
    occupying->graph = self->part;
  }
  occupying->is_taken = NEW(occupying, bool, occupying->graph->count);
  occupying->weight = NEW(occupying, int32_t, occupying->graph->count);
  for (int32_t vertex = 0; occupying->weight && vertex < occupying->graph->count; vertex++)
    occupying->weight[vertex] = value_on(occupying->scoring, occupying->graph->squares[vertex]);
  END;
}

/* Settles the question with `is_taken`, which is the best on the graph, or empty if none fits. */
static void settle_with_taken(Occupying *self, const char *method) {
  Scoring *scoring = self->scoring;
  int64_t score = 0;
  bool has_any = false;
  for (int32_t vertex = 0; vertex < self->graph->count; vertex++) {
    score += self->is_taken[vertex] ? self->weight[vertex] : 0;
    has_any |= self->is_taken[vertex];
  }
  if (has_any && offer_score(scoring, method, score))
    for (int32_t vertex = 0; vertex < self->graph->count; vertex++)
      if (self->is_taken[vertex])
        push_entry(scoring, &scoring->best, self->graph->squares[vertex], 0);
  limit_score(scoring, method, -UNBOUNDED);
}

/* The methods. Each is resumable, and ends at once if it does not apply. */

static void note_placing(Occupying *self, const Placing *placing) {
  Scoring *scoring = self->scoring;
  if (!placing->answered) return;
  if (offer_score(scoring, placing->method, placing->added * *self->weight))
    for (int64_t i = 0; i < placing->added; i++)
      push_entry(scoring, &scoring->best, nth_square(placing, i), 0);
  limit_score(scoring, placing->method, placing->bound * *self->weight);
  scoring->nodes = placing->nodes;
}

typedef struct {
  Chain *chain;
  int64_t turn_end;
  bool has_finished;
} Counting;

/* Where all squares are worth the same, the most pieces are best. */
static bool place_most(Occupying *occupying) {
  const Scoring *scoring = occupying->scoring;
  const Graph *graph = occupying->graph;
  if (scoring->add > 0 || ranked_value(occupying, 0) != ranked_value(occupying, graph->count - 1))
    return true;
  FRAME(Counting, occupying);
  BEGIN;
  self->chain = graph == scoring->graph ? chain_for_problem(self, scoring->problem, graph)
                                        : chain_for_graph(self, graph, 0);
  while (!self->has_finished) {
    self->turn_end = ctx->work + 100 * (int64_t)(graph->count + CHUNK);
    AWAIT_TURN(self->turn_end, self->has_finished, run_chain(self->chain));
    note_placing(occupying, placing_of(self->chain));
  }
  END;
}

/* Each square joins its two segments, so an arrangement assigns segments to segments. */
static bool assign_lines(Occupying *self) {
  const Graph *graph = self->graph;
  if (!rides_two_lines(graph) || !uses(context_of(self), NA_SHORTCUT_MATCHING)) return true;
  Assignment problem = {graph->count, &graph->families[0], &graph->families[1], self->weight,
                        MAX(0, self->scoring->add)};
  if (!find_assignment(self->is_taken, problem)) return false;
  settle_with_taken(self, "assignment");
  return true;
}

static bool store_edges(Occupying *self) {
  return adjacency_lists(self, &self->adjacent, self->graph);
}

static bool cut_colours(Occupying *occupying) {
  if (occupying->scoring->add > 0 || !occupying->adjacent.items ||
      !uses(context_of(occupying), NA_SHORTCUT_MATCHING))
    return true;
  FRAME(TwoColours, occupying);
  BEGIN;
  AWAIT(find_two_colours(self, occupying->graph, &occupying->adjacent));
  if (self->has_odd_cycle) FINISH;
  AWAIT(find_heaviest_side(occupying->is_taken, &occupying->adjacent, self->is_right,
                           occupying->weight));
  settle_with_taken(occupying, "cut");
  END;
}

typedef struct {
  Instance instance;
  ScoreSearch search;
} Packing;

static bool search(Occupying *occupying) {
  if (!occupying->adjacent.items) return true;
  FRAME(Packing, occupying);
  BEGIN;
  self->instance = packing_of(occupying->adjacent);
  self->instance.weight = occupying->weight;
  self->instance.quota = MAX(0, occupying->scoring->add);
  self->search = (ScoreSearch){&self->instance, &WEIGHTED_TECHNIQUES,
                               structure_of(self, occupying->graph), occupying->graph->squares, 0};
  AWAIT(search_for_score(occupying->scoring, &self->search));
  END;
}

static bool (*const METHODS[])(Occupying *) = {place_most, assign_lines, store_edges, cut_colours,
                                               search};

bool score_occupied(Scoring *scoring) {
  FRAME(Occupying, scoring);
  int32_t area = (int32_t)area_of(scoring->problem->board);
  BEGIN;
  self->scoring = scoring;
  self->wanted = scoring->add < 0 ? area : scoring->add;
  if (!scoring->graph) {
    self->grid = NEW(self, Grid, 1);
    AWAIT(lay_grid(self->grid, scoring->problem));
    AWAIT(require_carried_on(self->grid, scoring->problem));
  }
  if (!RESERVE(self, self->ranked, area)) return false;
  for (; self->item < area; self->item += CHUNK) {
    rank_cells(self, MIN(area, self->item + CHUNK));
    PAUSE(4 * MIN(area, CHUNK));
  }
  if (self->ranked.length < scoring->add) return fail_to_fit(scoring);
  AWAIT(sort_entries(self, &self->ranked));
  AWAIT(take_richest(self));
  if (scoring->best.length < scoring->add) AWAIT(fit_peacefully(scoring));
  if (scoring->graph && !scoring->graph->family_count)
    AWAIT(partition_graph(self, &self->cliques, scoring->graph));
  score_first(self);
  if (is_proved(scoring)) FINISH;
  AWAIT(narrow(self));
  if (self->graph->count < scoring->add) limit_score(scoring, "greedy", -UNBOUNDED);
  for (self->item = 0; self->item < LENGTH(METHODS) && !is_proved(scoring); self->item++)
    AWAIT(METHODS[self->item](self));
  END;
}
