#include "search/dense.h"

#include "search/tuning.h"

enum { SETS_A_LEVEL = 3, DEEPEST = 400 };

Word *new_set(const void *owner, const Dense *dense) { return NEW(owner, Word, dense->words); }

static Word *scratch_at(const Dense *dense, int32_t depth, int32_t which) {
  return BIT_ROW(dense->levels, dense->words, depth * SETS_A_LEVEL + which);
}

Word *push_set(const void *owner, const Dense *dense, Sets *sets, const Word *set) {
  if (!RESERVE(owner, sets->bits, (int64_t)(sets->count + 1) * dense->words + 1))
    return scratch_at(dense, DEEPEST + 1, 0);
  Word *made = set_at(dense, sets, sets->count);
  sets->count++;
  for (int32_t w = 0; w < dense->words; w++) made[w] = set ? set[w] : 0;
  return made;
}

Dense *new_dense(const void *owner, int32_t count, const Partition *families,
                 int32_t family_count) {
  Dense *dense = NEW(owner, Dense, 1);
  if (!dense) return NULL;
  *dense = (Dense){.count = count, .words = words_for(count), .family_count = family_count};
  dense->families = NEW(dense, Sets, family_count + 1);
  dense->all = new_set(dense, dense);
  dense->levels = NEW(dense, Word, (DEEPEST + 2) * SETS_A_LEVEL * dense->words);
  if (!dense->levels) return NULL;
  for (int32_t vertex = 0; vertex < count; vertex++) {
    set_bit(dense->all, vertex);
    for (int32_t i = 0; i < family_count; i++) {
      Sets *family = &dense->families[i];
      int32_t clique = families[i].of[vertex];
      set_bit(clique < family->count ? set_at(dense, family, clique)
                                     : push_set(dense, dense, family, NULL),
              vertex);
    }
  }
  return failed(context_of(dense)) ? NULL : dense;
}

int32_t count_lines(const Dense *dense, int32_t family, const Word *among) {
  int32_t count = 0;
  for (int32_t i = 0; i < dense->families[family].count; i++)
    count += have_common(set_at(dense, &dense->families[family], i), among, dense->words);
  return count;
}

void push_lines(const void *owner, const Dense *dense, Sets *sets, int32_t family,
                const Word *among) {
  for (int32_t i = 0; i < dense->families[family].count; i++) {
    const Word *line = set_at(dense, &dense->families[family], i);
    if (have_common(line, among, dense->words))
      intersect(push_set(owner, dense, sets, line), among, dense->words);
  }
}

const Word *line_through(const Dense *dense, const Word *set) {
  for (int32_t f = 0; f < dense->family_count; f++)
    for (int32_t i = 0; i < dense->families[f].count; i++)
      if (is_subset(set, set_at(dense, &dense->families[f], i), dense->words))
        return set_at(dense, &dense->families[f], i);
  return NULL;
}

void close_around(const Dense *dense, Word *set, int32_t vertex) {
  subtract(set, conflicts_in(dense, vertex), dense->words);
  clear_bit(set, vertex);
}

/* Takes from the set a clique that is grown from its first vertex. */
static void take_clique(const Dense *dense, Word *set, Word *candidates) {
  copy_set(candidates, set, dense->words);
  FOR_BITS (vertex, candidates, dense->words) {
    clear_bit(set, vertex);
    intersect(candidates, conflicts_in(dense, vertex), dense->words);
    context_of(dense)->work += 6 + dense->words;
  }
}

/* The set needs a vertex outside any size - 1 cliques, so only those are tried. */
static Fits fits_below(Dense *dense, int32_t depth, int32_t size, Word *found) {
  ASSERT(size >= 0 && depth <= DEEPEST);
  if (!size) return FITS;
  if (depth == DEEPEST || context_of(dense)->work > dense->work_end) return FITS_UNKNOWN;
  Word *set = scratch_at(dense, depth, 0);
  Word *outside = scratch_at(dense, depth, 1);
  Word *next = scratch_at(dense, depth + 1, 0);
  copy_set(outside, set, dense->words);
  for (int32_t i = 1; i < size; i++) take_clique(dense, outside, next);
  FOR_BITS (vertex, outside, dense->words) {
    copy_set(next, set, dense->words);
    close_around(dense, next, vertex);
    Fits below = fits_below(dense, depth + 1, size - 1, found);
    if (below == FITS) set_bit(found, vertex);
    if (below != FITS_NOT) return below;
    clear_bit(set, vertex);
  }
  return FITS_NOT;
}

Fits fits(Dense *dense, const Word *set, int32_t size, Word *found) {
  dense->work_end = context_of(dense)->work + QUICK_SEARCH_WORK;
  clear_set(found, dense->words);
  copy_set(scratch_at(dense, 0, 0), set, dense->words);
  return fits_below(dense, 0, size, found);
}

/* Bron and Kerbosch's search, with Tomita's pivot. */
static void extend_clique(const void *owner, Dense *dense, int32_t depth, Sets *cliques) {
  int32_t words = dense->words;
  Word *clique = scratch_at(dense, depth, 0);
  Word *candidates = scratch_at(dense, depth, 1);
  Word *done = scratch_at(dense, depth, 2);
  int32_t pivot = -1;
  int32_t most = -1;
  for (int32_t which = 1; which <= 2; which++)
    FOR_BITS (vertex, scratch_at(dense, depth, which), words) {
      int32_t common = count_common(candidates, conflicts_in(dense, vertex), words);
      context_of(dense)->work += 6 + 2 * words;
      if (common <= most) continue;
      most = common;
      pivot = vertex;
    }
  if (pivot < 0 || depth == DEEPEST) {
    push_set(owner, dense, cliques, clique);
    return;
  }
  FOR_BITS (vertex, candidates, words) {
    if (has_bit(conflicts_in(dense, pivot), vertex)) continue;
    if (context_of(dense)->work > dense->work_end) return;
    copy_set(scratch_at(dense, depth + 1, 0), clique, SETS_A_LEVEL * words);
    set_bit(scratch_at(dense, depth + 1, 0), vertex);
    intersect(scratch_at(dense, depth + 1, 1), conflicts_in(dense, vertex), words);
    intersect(scratch_at(dense, depth + 1, 2), conflicts_in(dense, vertex), words);
    extend_clique(owner, dense, depth + 1, cliques);
    clear_bit(candidates, vertex);
    set_bit(done, vertex);
  }
}

void list_cliques(const void *owner, Dense *dense, const Word *set, Sets *cliques) {
  int32_t words = dense->words;
  Word *left = scratch_at(dense, 0, 1);
  dense->work_end = context_of(dense)->work + CLIQUE_LISTING_WORK;
  clear_set(scratch_at(dense, 0, 0), SETS_A_LEVEL * words);
  copy_set(left, set, words);
  extend_clique(owner, dense, 0, cliques);
  if (context_of(dense)->work <= dense->work_end) return;
  for (copy_set(left, set, words); count_set(left, words);) {
    Word *clique = push_set(owner, dense, cliques, left);
    take_clique(dense, left, scratch_at(dense, 0, 0));
    subtract(clique, left, words);
  }
}
