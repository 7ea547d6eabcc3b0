#include "best/richest.h"

#include "base/bits.h"
#include "graph/needs.h"

typedef struct {
  Scoring *scoring;
  Grid *grid;        /* only if there is no graph */
  Entries ranked;    /* the cells that could take a piece and are worth one, the richest first */
  int32_t wanted;    /* at most so many of them */
  Partition cliques; /* of a graph that has no family */
  int32_t item;
} Ranking;

static int32_t ranked_value(const Ranking *self, int32_t rank) {
  return self->scoring->values[self->ranked.at[rank].value];
}

static int32_t ranked_vertex(const Ranking *self, int32_t rank) {
  return self->scoring->graph->vertex_at[self->ranked.at[rank].value];
}

static void rank_cells(Ranking *self, int32_t end) {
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
static int64_t sum_of_richest(const Ranking *self, const Partition *family, int32_t count) {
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

static int64_t bound_for(const Ranking *self, int32_t count) {
  const Graph *graph = self->scoring->graph;
  int64_t bound = sum_of_richest(self, self->cliques.of ? &self->cliques : NULL, count);
  for (int32_t i = 0; graph && i < graph->family_count; i++) {
    int64_t sum = sum_of_richest(self, &graph->families[i], count);
    bound = MIN(bound, sum);
  }
  return bound;
}

/* Resumable: fills `best`, though perhaps with too few. */
static bool take_richest(Ranking *ranking) {
  FRAME(bool *, ranking); /* for each vertex, whether a piece attacks it */
  Scoring *scoring = ranking->scoring;
  const Graph *graph = scoring->graph;
  BEGIN;
  *self = NEW(self, bool, graph ? graph->count : 0);
  RETURN_IF_FAILED;
  for (ranking->item = 0;
       ranking->item < ranking->ranked.length && scoring->best.length < ranking->wanted;
       ranking->item++) {
    if (graph && (*self)[ranked_vertex(ranking, ranking->item)]) continue;
    int32_t cell = ranking->ranked.at[ranking->item].value;
    push_entry(scoring, &scoring->best, square_of_cell(scoring->problem->board, cell), 0);
    if (graph)
      FOR_EACH (other, neighbours(graph, graph->vertex_at[cell])) (*self)[other] = true;
    PAUSE(30);
  }
  END;
}

static void score_first(Ranking *self) {
  Scoring *scoring = self->scoring;
  scoring->score = 0;
  for (int32_t i = 0; i < scoring->best.length; i++)
    scoring->score += value_on(scoring, scoring->best.at[i].key);
  limit_score(scoring, "greedy", bound_for(self, self->wanted));
}

/* How many of the richest squares hold a best arrangement, if that beats the first. With k pieces
 * to add, a square must be rich enough to beat it with the best k − 1 others. And k − 1 pieces rule
 * out only so many squares, so one on any poorer square could move up. */
static int32_t squares_that_matter(const Ranking *self) {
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

/* Resumable. */
static bool narrow(Ranking *ranking, Shortlist *shortlist) {
  FRAME(Narrowing, ranking);
  const Graph *whole = ranking->scoring->graph;
  BEGIN;
  ranking->ranked.length = squares_that_matter(ranking);
  shortlist->graph = whole;
  if (ranking->ranked.length < whole->count) {
    self->kept = NEW(self, Word, words_for(whole->count));
    self->part = NEW(shortlist, Graph, 1);
    RETURN_IF_FAILED;
    for (int32_t rank = 0; rank < ranking->ranked.length; rank++)
      set_bit(self->kept, ranked_vertex(ranking, rank));
    AWAIT(graph_of_part(self->part, whole, self->kept));
    shortlist->graph = self->part;
  }
  shortlist->weight = NEW(shortlist, int32_t, shortlist->graph->count);
  shortlist->are_equal = true;
  for (int32_t vertex = 0; shortlist->weight && vertex < shortlist->graph->count; vertex++) {
    shortlist->weight[vertex] = value_on(ranking->scoring, shortlist->graph->squares[vertex]);
    shortlist->are_equal &= shortlist->weight[vertex] == shortlist->weight[0];
  }
  END;
}

bool start_with_richest(Scoring *scoring, Shortlist *shortlist) {
  FRAME(Ranking, scoring);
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
  AWAIT(narrow(self, shortlist));
  if (shortlist->graph->count < scoring->add) limit_score(scoring, "greedy", -UNBOUNDED);
  END;
}
