/* Builds an argument a step at a time. A step covers what it can with as many cliques as it may
 * use, and leaves bare the vertices that would close most, since their cases are the shortest. */
#include "explain/argument.h"

#include "base/resume.h"
#include "explain/lines.h"
#include "explain/max_coverage.h"
#include "explain/patches.h"

enum {
  MOVES_A_VERTEX = 12, /* of local search in a step: more finds fewer cases, in fewer tries */
  CHEAPEST_CASE = 200,
  DEAREST_CASE = 1000,
  LEAST_FOR_PATCHES = 24, /* vertices */
};

struct Arguing {
  Dense *dense;
  const Graph *graph;
  Lines *lines;
  MaxCoverage *coverage;
  Patches *patches;
  Argument *argument;
  int32_t step, pool;
  int64_t least;
  Sets groups; /* the present step's */
  Word *open, *bare, *spare;
};

Arguing *new_arguing(const void *owner, Dense *dense, const Graph *graph) {
  Arguing *self = NEW(owner, Arguing, 1);
  if (!self || !dense) return NULL;
  self->dense = dense;
  self->graph = graph;
  self->lines = new_lines(self, dense, graph);
  self->coverage = new_max_coverage(self, dense);
  self->patches = new_patches(self, dense);
  self->open = new_set(self, dense);
  self->bare = new_set(self, dense);
  self->spare = new_set(self, dense);
  return self->spare ? self : NULL;
}

const Dense *dense_of(const Arguing *self) { return self->dense; }
const Graph *graph_of(const Arguing *self) { return self->graph; }

static Step *present(const Arguing *self) { return &self->argument->steps.at[self->step]; }

static void add_step(Arguing *self, const Word *open, int32_t most, int32_t vertex) {
  Argument *argument = self->argument;
  PUSH(argument, argument->steps, ((Step){.most = most, .vertex = vertex}));
  push_set(argument, self->dense, &argument->open, open);
}

static int32_t left_by(const Arguing *self, int32_t vertex) {
  int32_t words = self->dense->words;
  return count_set(self->open, words) -
         count_common(self->open, conflicts_in(self->dense, vertex), words);
}

/* A case costs as the cube of what it leaves open. */
static void price_cases(Arguing *self) {
  int64_t most = 1;
  FOR_BITS (vertex, self->open, self->dense->words) most = MAX(most, left_by(self, vertex));
  FOR_BITS (vertex, self->open, self->dense->words) {
    int64_t left = left_by(self, vertex);
    self->coverage->cost[vertex] = CHEAPEST_CASE + (int32_t)((DEAREST_CASE - CHEAPEST_CASE) * left *
                                                             left * left / (most * most * most));
  }
}

/* The pools are each family, then all the families, then all maximal cliques. */
static int32_t pool_count(const Arguing *self, Style style) {
  return self->dense->family_count + (style == ANY_CLIQUES ? 2 : 1);
}

static void fill_pool(Arguing *self) {
  Dense *dense = self->dense;
  MaxCoverage *coverage = self->coverage;
  coverage->pool.count = 0;
  if (self->pool > dense->family_count) {
    list_cliques(coverage, dense, self->open, &coverage->pool);
    return;
  }
  for (int32_t f = 0; f < dense->family_count; f++)
    if (f == self->pool || self->pool == dense->family_count)
      push_lines(coverage, dense, &coverage->pool, f, self->open);
}

static void keep_cover(Arguing *self) {
  const MaxCoverage *coverage = self->coverage;
  if (coverage->least >= self->least) return;
  self->least = coverage->least;
  self->groups.count = 0;
  for (int32_t i = 0; i < coverage->best.length; i++)
    push_set(self, self->dense, &self->groups,
             set_at(self->dense, &coverage->pool, coverage->best.at[i]));
}

/* Sets `bare` to the open vertices that no group but this one has. */
static void find_bare(Arguing *self, int32_t without) {
  copy_set(self->bare, self->open, self->dense->words);
  for (int32_t i = 0; i < self->groups.count; i++)
    if (i != without)
      subtract(self->bare, set_at(self->dense, &self->groups, i), self->dense->words);
}

/* Each group keeps what no other has, and becomes a whole line if one has all that. A group that is
 * left with nothing takes a bare vertex, if there is one. */
static void tidy_groups(Arguing *self) {
  const Dense *dense = self->dense;
  for (int32_t i = self->groups.count - 1; i >= 0; i--) {
    Word *group = set_at(dense, &self->groups, i);
    find_bare(self, i);
    intersect(group, self->bare, dense->words);
    if (!count_set(self->bare, dense->words)) {
      self->groups.count--;
      copy_set(group, set_at(dense, &self->groups, self->groups.count), dense->words);
      continue;
    }
    if (!count_set(group, dense->words)) set_bit(group, next_bit(self->bare, dense->words, 0));
    const Word *line = line_through(dense, group);
    if (!line) continue;
    copy_set(group, line, dense->words);
    intersect(group, self->open, dense->words);
  }
  find_bare(self, -1);
}

static void start_patches(Arguing *self) {
  Patches *patches = self->patches;
  patches->units.count = 0;
  for (patches->groups = 0; patches->groups < self->groups.count; patches->groups++) {
    push_set(patches, self->dense, &patches->units,
             set_at(self->dense, &self->groups, patches->groups));
    patches->holds[patches->groups] = 1;
  }
}

/* Patches pay if there are several, or if the one is a small part of the whole. */
static bool are_patches_worthwhile(const Arguing *self) {
  const Patches *patches = self->patches;
  int32_t count = 0;
  for (int32_t unit = patches->groups; unit < patches->units.count; unit++)
    count += patches->holds[unit] > 0;
  return count > 1 || 2 * count_set(patches->patch, self->dense->words) <=
                          count_set(self->open, self->dense->words);
}

static void add_group(Arguing *self, const Word *group) {
  push_set(self->argument, self->dense, &self->argument->groups, group);
  present(self)->groups++;
}

/* What holds one vertex is a group, and what holds none has gone into another patch. */
static void add_parts(Arguing *self, const Sets *parts, const int32_t *holds) {
  for (int32_t i = 0; i < parts->count; i++) {
    if (holds[i] == 1) add_group(self, set_at(self->dense, parts, i));
    if (holds[i] <= 1) continue;
    present(self)->patches++;
    add_step(self, set_at(self->dense, parts, i), holds[i], -1);
  }
}

/* The case that leaves most open goes last, when the others have been closed. */
static void add_cases(Arguing *self) {
  const Dense *dense = self->dense;
  for (int32_t i = 0; i < self->groups.count; i++) add_group(self, set_at(dense, &self->groups, i));
  if (!count_set(self->bare, dense->words)) present(self)->most = self->groups.count;
  while (count_set(self->bare, dense->words)) {
    int32_t next = next_bit(self->bare, dense->words, 0);
    FOR_BITS (vertex, self->bare, dense->words)
      if (self->coverage->cost[vertex] < self->coverage->cost[next]) next = vertex;
    clear_bit(self->bare, next);
    clear_bit(self->open, next);
    copy_set(self->spare, self->open, dense->words);
    close_around(dense, self->spare, next);
    present(self)->cases++;
    add_step(self, self->spare, present(self)->most - 1, next);
  }
}

static bool has_failed(const Arguing *self, const Claim *claim) {
  return self->argument->steps.length > claim->longest ||
         (self->step < self->argument->steps.length && present(self)->most < 0);
}

static int32_t open_count(const Arguing *self) { return count_set(self->open, self->dense->words); }

/* One family needs no local search, since its cliques do not overlap. */
static int32_t moves_for_pool(const Arguing *self) {
  return self->pool < self->dense->family_count || !present(self)->most
             ? 0
             : MOVES_A_VERTEX * open_count(self);
}

/* Resumable: chooses the present step's groups, from the plainest pool first, and finds what they
 * leave bare. */
static bool choose_groups(Arguing *arguing, Style style) {
  FRAME(Loop, arguing);
  MaxCoverage *coverage = arguing->coverage;
  BEGIN;
  price_cases(arguing);
  arguing->groups.count = 0;
  arguing->least = open_count(arguing) ? INT64_MAX : 0;
  for (arguing->pool = 0; arguing->least && arguing->pool < pool_count(arguing, style);
       arguing->pool++) {
    fill_pool(arguing);
    RETURN_IF_FAILED;
    if (!coverage->pool.count) continue;
    choose_greedily(coverage, arguing->open, present(arguing)->most);
    for (self->i = moves_for_pool(arguing); self->i && coverage->least; self->i--) {
      improve_choice(coverage);
      PAUSE(0);
    }
    keep_cover(arguing);
    PAUSE(20 * open_count(arguing));
  }
  if (arguing->pool > arguing->dense->family_count) tidy_groups(arguing);
  else find_bare(arguing, -1);
  END;
}

/* Chooses the present step's groups from one family, and leaves whole lines bare, to be tried in
 * order. False if that would make the argument too long. */
static bool choose_family(Arguing *self, int32_t longest) {
  const Dense *dense = self->dense;
  int32_t family = choose_lines(self->lines, self->open, present(self)->most, longest, self->bare);
  if (family < 0) return false;
  self->groups.count = 0;
  copy_set(self->spare, self->open, dense->words);
  subtract(self->spare, self->bare, dense->words);
  push_lines(self, dense, &self->groups, family, self->spare);
  FOR_BITS (vertex, self->bare, dense->words) self->coverage->cost[vertex] = vertex;
  return true;
}

/* Resumable: makes patches of what is bare, or else cases. */
static bool deal_with_bare(Arguing *arguing, bool with_patches) {
  FRAME(Loop, arguing);
  int32_t words = arguing->dense->words;
  bool tries =
      with_patches && open_count(arguing) >= LEAST_FOR_PATCHES && count_set(arguing->bare, words);
  BEGIN;
  if (tries) start_patches(arguing);
  self->i = next_bit(arguing->bare, words, 0);
  while (tries && self->i >= 0 && !failed(ctx) &&
         absorb(arguing->patches, self->i, open_count(arguing) - 1)) {
    self->i = next_bit(arguing->bare, words, self->i + 1);
    PAUSE(0);
  }
  RETURN_IF_FAILED;
  if (tries && self->i < 0 && are_patches_worthwhile(arguing))
    add_parts(arguing, &arguing->patches->units, arguing->patches->holds);
  else add_cases(arguing);
  END;
}

Argument *argument_of_partition(Arguing *self, const int32_t *group_of) {
  const Dense *dense = self->dense;
  self->argument = NEW(self, Argument, 1);
  if (!self->argument) return NULL;
  add_step(self, dense->all, 0, -1);
  self->step = 0;
  copy_set(self->open, dense->all, dense->words);
  FOR_BITS (first, self->open, dense->words) {
    if (failed(context_of(self))) return NULL;
    clear_set(self->spare, dense->words);
    FOR_BITS (vertex, self->open, dense->words)
      if (group_of[vertex] == group_of[first]) set_bit(self->spare, vertex);
    subtract(self->open, self->spare, dense->words);
    add_group(self, self->spare);
    present(self)->most++;
    context_of(self)->work += 2 * open_count(self);
  }
  return self->argument;
}

bool argue(Arguing *self, const Claim *claim, Argument **found) {
  BEGIN;
  self->argument = NEW(self, Argument, 1);
  RETURN_IF_FAILED;
  add_step(self, claim->open, claim->most, -1);
  RETURN_IF_FAILED;
  self->step = 0;
  if (claim->tiles) add_parts(self, claim->tiles, claim->tile_most);
  for (self->step = claim->tiles != NULL;
       self->step < self->argument->steps.length && !has_failed(self, claim); self->step++) {
    copy_set(self->open, set_at(self->dense, &self->argument->open, self->step),
             self->dense->words);
    if (claim->style != ONE_FAMILY) AWAIT(choose_groups(self, claim->style));
    else if (!choose_family(self, claim->longest)) break;
    AWAIT(deal_with_bare(self, claim->with_patches));
    PAUSE(0);
  }
  bool is_whole = self->step == self->argument->steps.length && !has_failed(self, claim);
  *found = is_whole ? self->argument : NULL;
  if (!*found) release(self->argument);
  END;
}
