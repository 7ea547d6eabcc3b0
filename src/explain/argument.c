/* Builds an argument a step at a time. A step covers what it can with as many cliques as it may
 * use, and leaves bare the vertices that would close most, since their cases are the shortest. */
#include "explain/argument.h"

#include "base/resume.h"
#include "explain/max_coverage.h"
#include "explain/patches.h"

enum {
  MOVES_A_VERTEX = 12, /* of local search in a step: more finds fewer cases, in fewer tries */
  CHEAPEST_CASE = 200,
  DEAREST_CASE = 1000,
  LEAST_FOR_PATCHES = 24, /* vertices */
  /* A short argument may be this many steps longer for being in plainer groups. */
  PRICE_OF_PLAINNESS = 5,
  STEP_WEIGHT = 40, /* a step takes as long to read as this many open squares */
  MOST_TRIES = 60,
};

struct Arguing {
  Dense *dense;
  MaxCoverage *coverage;
  Patches *patches;
  Argument *argument;
  int32_t step, pool;
  int64_t least;
  Sets groups; /* the present step's */
  Word *open, *bare, *spare;
};

Arguing *new_arguing(const void *owner, Dense *dense) {
  Arguing *self = NEW(owner, Arguing, 1);
  if (!self || !dense) return NULL;
  self->dense = dense;
  self->coverage = new_max_coverage(self, dense);
  self->patches = new_patches(self, dense);
  self->open = new_set(self, dense);
  self->bare = new_set(self, dense);
  self->spare = new_set(self, dense);
  return self->spare ? self : NULL;
}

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
  return self->dense->family_count + ONE_FAMILY - (int32_t)style;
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
    for (int32_t i = 0;
         (f == self->pool || self->pool == dense->family_count) && i < dense->families[f].count;
         i++)
      if (count_common(set_at(dense, &dense->families[f], i), self->open, dense->words))
        intersect(push_set(coverage, dense, &coverage->pool, set_at(dense, &dense->families[f], i)),
                  self->open, dense->words);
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

static const Word *line_through(const Dense *dense, const Word *set) {
  for (int32_t f = 0; f < dense->family_count; f++)
    for (int32_t i = 0; i < dense->families[f].count; i++)
      if (is_subset(set, set_at(dense, &dense->families[f], i), dense->words))
        return set_at(dense, &dense->families[f], i);
  return NULL;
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
  copy_set(arguing->open, set_at(arguing->dense, &arguing->argument->open, arguing->step),
           arguing->dense->words);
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
    AWAIT(choose_groups(self, claim->style));
    AWAIT(deal_with_bare(self, claim->with_patches));
  }
  *found = has_failed(self, claim) ? NULL : self->argument;
  if (!*found) release(self->argument);
  END;
}

typedef struct {
  Claim claim;
  Argument *found;
  int32_t tries;
  int64_t work_end;
} Trying;

static int64_t reading_effort(const Dense *dense, const Argument *argument) {
  return (int64_t)STEP_WEIGHT * argument->steps.length +
         count_set(argument->open.bits.at, argument->open.count * dense->words);
}

static void keep(Argument **best, Argument *found, bool is_better) {
  release(is_better ? *best : found);
  if (is_better) *best = found;
}

bool argue_best(Arguing *arguing, const Claim *claim, int64_t work, Argument **best) {
  FRAME(Trying, arguing);
  const Dense *dense = arguing->dense;
  BEGIN;
  /* 1. The shortest in any cliques, with patches and without. */
  self->work_end = ctx->work + work;
  for (; self->tries < MOST_TRIES && (self->tries < 2 || ctx->work < self->work_end) &&
         !(*best && (*best)->steps.length == 1);
       self->tries++) {
    self->claim =
        (Claim){.open = claim->open, .most = claim->most, .with_patches = self->tries % 2 == 0};
    self->claim.longest = *best ? MIN((*best)->steps.length + 1, claim->longest) : claim->longest;
    AWAIT(argue(arguing, &self->claim, &self->found));
    if (self->found)
      keep(best, self->found,
           !*best || reading_effort(dense, self->found) < reading_effort(dense, *best));
  }
  if (!*best) FINISH;

  /* 2. One in plainer groups, if it is not much longer. */
  int32_t shortest = (*best)->steps.length;
  int32_t affordable =
      MAX(shortest, MIN(short_argument(claim->most), shortest + PRICE_OF_PLAINNESS));
  self->claim =
      (Claim){.open = claim->open, .most = claim->most, .longest = MIN(affordable, claim->longest)};
  for (self->claim.style = ALL_FAMILIES; dense->family_count && self->claim.style <= ONE_FAMILY;
       self->claim.style++) {
    AWAIT(argue(arguing, &self->claim, &self->found));
    if (!self->found) continue;
    keep(best, self->found, true);
    self->claim.longest =
        MIN(self->claim.longest, self->found->steps.length + (self->found->steps.length > 1));
  }
  END;
}
