#include "search/relax/zero_half.h"

#include "base/bits.h"
#include "base/labels.h"
#include "search/relax/primal_dual.h"
#include "search/tuning.h"

enum { MOST_WORDS = WIDEST_WINDOW / 64, LEAST_DOUBT = ONE / 128 };

/* A sum of a window's rows. Its cut is violated by half of what its cost is short of ONE. */
typedef struct {
  Word odd[MOST_WORDS];   /* the vertices that it counts an odd number of times */
  Word parts[MOST_WORDS]; /* its rows */
  int32_t slack, size;
  bool has_odd_limit, is_pivot;
  int64_t merit;
} Sum;

/* A row with little slack. */
typedef struct {
  int32_t row, slack, first, end; /* its vertices in doubt are a stretch of `doubtful` */
  int32_t window;                 /* the last that had it */
  int32_t uses;                   /* in windows near their middle, or in cuts */
  bool has_odd_limit;
} TightRow;

typedef struct {
  int32_t *value; /* of each vertex */
  VECTOR(TightRow) tight;
  Ints doubtful, tight_of; /* pairs of a vertex and a tight row */
  Lists pairs_at;          /* each vertex's */
  int32_t *place;          /* each vertex's in the window, or -1 */
  int32_t *count;          /* scratch for a cut; all 0 */
  Ints touched;
  int32_t row, rows, turn;

  int32_t words, width, height;
  int32_t vertices[WIDEST_WINDOW], doubt[WIDEST_WINDOW], members[WIDEST_WINDOW];
  Sum *sums, *best; /* the best is that which each has been */
} Separating;

static int32_t doubt_of(const Separating *self, int32_t vertex) {
  return MIN(self->value[vertex], ONE - self->value[vertex]);
}

static void note_row(Separating *self, const Rows *rows) {
  int32_t limit = rows->limit.at[self->row];
  int32_t first = self->doubtful.length;
  int64_t surplus = -(int64_t)limit * ONE;
  int64_t loss = 0;
  FOR_EACH (vertex, row_at(rows, self->row)) {
    surplus += self->value[vertex];
    limit += self->value[vertex] > ONE / 2;
    if (doubt_of(self, vertex) < LEAST_DOUBT) loss += doubt_of(self, vertex);
    else push_int(self, &self->doubtful, vertex);
  }
  loss += MAX(0, -rows->sense * surplus);
  if (loss > ONE / SLACK_SHARE || first == self->doubtful.length) {
    self->doubtful.length = first;
    return;
  }
  for (int32_t i = first; i < self->doubtful.length; i++)
    push_int(self, &self->tight_of, self->tight.length);
  PUSH(self, self->tight,
       ((TightRow){self->row, (int32_t)loss, first, self->doubtful.length, -1, 0, limit & 1}));
}

static Span doubtful_in(const Separating *self, const TightRow *tight) {
  return (Span){self->doubtful.at + tight->first, tight->end - tight->first};
}

static void admit(Separating *self, int32_t index, int32_t window) {
  TightRow *tight = &self->tight.at[index];
  int32_t fresh = 0;
  if (tight->window == self->turn || self->height == window) return;
  tight->window = self->turn;
  FOR_EACH (vertex, doubtful_in(self, tight)) fresh += self->place[vertex] < 0;
  context_of(self)->work += 6 * (tight->end - tight->first);
  if (self->width + fresh > window) return;
  FOR_EACH (vertex, doubtful_in(self, tight)) {
    if (self->place[vertex] >= 0) continue;
    self->place[vertex] = self->width;
    self->vertices[self->width++] = vertex;
  }
  tight->uses += self->height < window / CORE_SHARE;
  self->members[self->height++] = index;
}

/* Breadth first from a row. The vertices are then put in order of falling doubt. */
static void open_window(Separating *self, int32_t seed, int32_t window) {
  self->width = 0;
  self->height = 0;
  admit(self, seed, window);
  for (int32_t head = 0; head < self->width && self->height < window; head++)
    FOR_EACH (pair, list_at(&self->pairs_at, self->vertices[head]))
      admit(self, self->tight_of.at[pair], window);
  for (int32_t i = 0; i < self->width; i++) {
    int32_t vertex = self->vertices[i];
    int32_t doubt = doubt_of(self, vertex);
    int32_t at = i;
    for (; at && self->doubt[at - 1] < doubt; at--) {
      self->vertices[at] = self->vertices[at - 1];
      self->doubt[at] = self->doubt[at - 1];
    }
    self->vertices[at] = vertex;
    self->doubt[at] = doubt;
  }
  for (int32_t i = 0; i < self->width; i++) self->place[self->vertices[i]] = i;
  for (int32_t i = 0; i < self->height; i++) {
    const TightRow *tight = &self->tight.at[self->members[i]];
    Sum *sum = &self->sums[i];
    *sum = (Sum){.slack = tight->slack, .size = 1, .has_odd_limit = tight->has_odd_limit};
    set_bit(sum->parts, i);
    self->best[i].merit = 0;
    FOR_EACH (vertex, doubtful_in(self, tight))
      sum->odd[self->place[vertex] >> 6] ^= (Word)1 << (self->place[vertex] & 63);
  }
  for (int32_t i = 0; i < self->width; i++) self->place[self->vertices[i]] = -1;
  context_of(self)->work += self->width * (self->width + 2 * self->height) + 40 * self->height;
}

/* Keeps the sum if it has the most violation for its size. */
static void weigh(Separating *self, const Sum *sum) {
  int64_t violation = ONE - sum->slack;
  if (!sum->has_odd_limit) return;
  FOR_BITS (i, sum->odd, self->words) {
    violation -= self->doubt[i];
    if (violation < ONE / VIOLATION_SHARE) return;
  }
  ASSERT(sum->size > 0);
  int64_t merit = violation * violation / sum->size;
  Sum *best = &self->best[sum - self->sums];
  if (violation < ONE / VIOLATION_SHARE || merit <= best->merit) return;
  *best = *sum;
  best->merit = merit;
}

static void add_sum(Separating *self, Sum *sum, const Sum *other) {
  sum->size = 0;
  for (int32_t w = 0; w < self->words; w++) {
    for (Word both = sum->parts[w] & other->parts[w]; both; both &= both - 1)
      sum->slack -= 2 * self->tight.at[self->members[64 * w + lowest_bit(both)]].slack;
    sum->odd[w] ^= other->odd[w];
    sum->parts[w] ^= other->parts[w];
    sum->size += bit_count(sum->parts[w]);
  }
  sum->slack += other->slack;
  sum->has_odd_limit ^= other->has_odd_limit;
  context_of(self)->work += 30 + 8 * self->words;
  weigh(self, sum);
}

static int64_t burden_of(const Sum *sum) { return sum->slack + (int64_t)sum->size * (ONE / 64); }

static void eliminate(Separating *self) {
  for (int32_t column = 0; column < self->width; column++) {
    Sum *holders[WIDEST_WINDOW];
    int32_t count = 0;
    Sum *pivot = NULL;
    for (Sum *sum = self->sums; sum < self->sums + self->height; sum++) {
      if (sum->is_pivot || !has_bit(sum->odd, column)) continue;
      holders[count++] = sum;
      if (!pivot || burden_of(sum) < burden_of(pivot)) pivot = sum;
    }
    for (int32_t i = 0; i < count; i++) {
      if (holders[i] != pivot) add_sum(self, holders[i], pivot);
      holders[i]->is_pivot = holders[i] == pivot || holders[i]->slack >= ONE;
    }
  }
}

/* An odd count is made even by the vertex's bound of 0 or of 1, whichever it is nearer. */
static void add_cut(Separating *self, Rows *rows, const Sum *sum) {
  int32_t up = rows->sense;
  int32_t limit = 0;
  self->touched.length = 0;
  FOR_BITS (part, sum->parts, self->words) {
    TightRow *tight = &self->tight.at[self->members[part]];
    tight->uses++;
    limit += rows->limit.at[tight->row];
    FOR_EACH (vertex, row_at(rows, tight->row)) {
      if (!self->count[vertex]) append(&self->touched, vertex);
      self->count[vertex]++;
    }
  }
  FOR_EACH (vertex, span_of(self->touched)) {
    int32_t count = self->count[vertex];
    bool is_high = self->value[vertex] > ONE / 2;
    if (count & 1 && is_high) limit += up;
    if (count & 1) count += is_high ? up : -up;
    for (; count; count -= 2) push_int(rows, &rows->members, vertex);
    self->count[vertex] = 0;
  }
  ASSERT(limit & 1);
  context_of(self)->work += 30 * self->touched.length;
  offer_row(rows, (limit - up) / 2, open_row(rows).length <= LONGEST_CUT);
}

/* The best first, and then those that are mostly made of other rows. */
static void add_cuts(Separating *self, Rows *rows) {
  Word used[MOST_WORDS] = {0};
  for (int32_t count = 0; count < CUTS_A_WINDOW; count++) {
    Sum *best = NULL;
    for (Sum *sum = self->best; sum < self->best + self->height; sum++)
      if (sum->merit > (best ? best->merit : 0) &&
          2 * count_common(sum->parts, used, self->words) <= sum->size)
        best = sum;
    if (!best) return;
    add_cut(self, rows, best);
    unite(used, best->parts, self->words);
  }
}

bool add_zero_half_cuts(Rows *rows, Separation separation) {
  FRAME(Separating, rows);
  const Position *position = separation.position;
  int32_t count = position->adjacent->count;
  BEGIN;
  self->value = NEW(self, int32_t, count);
  self->count = NEW(self, int32_t, count);
  self->touched.at = NEW(self, int32_t, count);
  self->place = new_unset(self, count);
  self->sums = NEW(self, Sum, separation.window);
  self->best = NEW(self, Sum, separation.window);
  self->words = separation.window / 64;
  RETURN_IF_FAILED;
  for (int32_t i = 0; i < position->taken_count; i++) self->value[position->taken[i]] = ONE;
  FOR_EACH (vertex, separation.living) self->value[vertex] = separation.primal[vertex];
  for (self->rows = rows->dual.length; self->row < self->rows; self->row++) {
    note_row(self, rows);
    PAUSE(10 + 6 * row_at(rows, self->row).length);
  }
  AWAIT(lists_by_label(self, &self->pairs_at, self->doubtful.at, self->doubtful.length, count));
  for (; self->turn < self->tight.length && !failed(ctx); self->turn++) {
    int32_t seed =
        (int32_t)(((int64_t)self->turn * 7919 + 31 * separation.pass) % self->tight.length);
    if (self->tight.at[seed].uses) continue;
    open_window(self, seed, separation.window);
    eliminate(self);
    add_cuts(self, rows);
    PAUSE(20);
  }
  END;
}
