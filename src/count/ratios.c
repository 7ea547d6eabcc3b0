/* A few pieces on a large board, in a time that is linear in its area.
 *
 * Let Z(G) be the polynomial whose k-th coefficient counts the arrangements of k pieces. A vertex
 * is empty or has a piece, so Z(G) / Z(G - v) = 1 + x Z(G - v - its neighbours) / Z(G - v). That
 * last ratio is a product of one for each neighbour, taken away in turn (Weitz, 2006), and so is
 * Z(G) itself. Each step away from v costs a power of x, so k pieces need only k - 1 steps. */
#include "count/counting.h"

enum { FEWEST_PIECES = 4, MOST_PIECES = 12, SAMPLES = 8 };
enum { CHEAP_WORK = 100000000, MOST_WORK_A_VERTEX = 30000000 };

/* A power series. With so little work for a vertex, its ratio's coefficients cannot overflow. */
typedef struct {
  int64_t at[MOST_PIECES + 1];
} Series;

typedef struct {
  Lists adjacent;
  Word *rows; /* the same as bits, if those are the shorter */
  Word *there;
  int32_t words;
  Ints gone;
  int32_t vertex;
  int64_t work;
  Wide ways[MOST_PIECES + 1]; /* modulo 2^128, which the counts stay below */
} Ratios;

static int32_t degree_of(Ratios *self, int32_t vertex) {
  Span near = list_at(&self->adjacent, vertex);
  int32_t degree = 0;
  self->work += 10 + (self->rows ? self->words : near.length);
  if (self->rows)
    return count_common(BIT_ROW(self->rows, self->words, vertex), self->there, self->words);
  FOR_EACH (other, near) degree += has_bit(self->there, other);
  return degree;
}

/* Divides by 1 + x times the other. */
static void divide(Series *series, const Series *other, int32_t order) {
  for (int32_t i = 1; i <= order; i++)
    for (int32_t j = 0; j < i; j++) series->at[i] -= other->at[j] * series->at[i - 1 - j];
}

/* Z without the vertex's neighbours over Z with them, up to this power. The vertex has gone. */
static Series ratio_around(Ratios *self, int32_t vertex, int32_t order) {
  Series ratio = {{1}};
  int32_t start = self->gone.length;
  int64_t edges = 0;
  FOR_EACH (other, list_at(&self->adjacent, vertex)) {
    if (!has_bit(self->there, other)) continue;
    clear_bit(self->there, other);
    append(&self->gone, other);
    if (order == 2) {
      edges += degree_of(self, other);
    } else {
      Series next = ratio_around(self, other, order - 1);
      divide(&ratio, &next, order);
    }
  }
  int64_t degree = self->gone.length - start;
  while (self->gone.length > start) set_bit(self->there, self->gone.at[--self->gone.length]);
  self->work += 40 + degree * order + list_at(&self->adjacent, vertex).length;
  return order == 2 ? (Series){{1, -degree, degree * (degree + 1) / 2 + edges}} : ratio;
}

/* Returns the work done. */
static int64_t take_away(Ratios *self, int32_t most) {
  self->work = 10 * most * most;
  clear_bit(self->there, self->vertex);
  Series ratio = ratio_around(self, self->vertex, most - 1);
  for (int32_t k = most; k > 0; k--)
    for (int32_t j = 0; j < k; j++) self->ways[k] += (Wide)ratio.at[j] * self->ways[k - 1 - j];
  return self->work;
}

/* An estimate, or 0 if the method does not apply. */
static double work_for(const Component *component) {
  Span members = component->members;
  int32_t most = component->tally.most;
  if (most < FEWEST_PIECES || most > MOST_PIECES) return 0;
  if (!uses(context_of(component), NA_SHORTCUT_RATIOS)) return 0;
  int32_t degree = 1;
  for (int32_t i = 0; i < SAMPLES; i++) {
    Span near = neighbours(component->graph, members.at[(int64_t)i * members.length / SAMPLES]);
    degree = MAX(degree, near.length);
  }
  double work = 1;
  double subsets = members.length;
  for (int32_t k = 2; k <= most; k++) {
    work *= degree;
    subsets *= (double)members.length / k;
  }
  work /= most;
  return work <= MOST_WORK_A_VERTEX && subsets < 0x1p128 ? work * members.length : 0;
}

static bool run_ratios(Component *component, double most_work) {
  FRAME(Ratios, component);
  Tally *tally = &component->tally;
  int32_t count = component->members.length;
  BEGIN;
  double work = work_for(component);
  if (!work || work > most_work || is_search_cheaper(component, work)) FINISH;
  AWAIT(adjacency_lists_among(self, &self->adjacent, component->graph, component->members,
                              component->local));
  if (!self->adjacent.first) FINISH;
  self->words = words_for(count);
  if ((int64_t)count * self->words < self->adjacent.first[count])
    AWAIT(
        adjacency_bits(self, &self->rows, component->graph, component->members, component->local));
  self->there = NEW(self, Word, self->words);
  self->gone.at = NEW(self, int32_t, count);
  RETURN_IF_FAILED;
  fill_set(self->there, count);
  self->ways[0] = 1;
  for (; self->vertex < count; self->vertex++) {
    report_fraction(component, (double)self->vertex / count);
    PAUSE(take_away(self, tally->most));
  }
  for (int32_t k = tally->fewest; k <= tally->most; k++)
    natural_add_wide(tally->ways, ways_of(tally, k), self->ways[k]);
  component->method = "ratios";
  END;
}

bool try_ratios(Component *component) { return run_ratios(component, CHEAP_WORK); }
bool count_ratios(Component *component) { return run_ratios(component, (double)UNBOUNDED); }
