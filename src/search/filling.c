#include "search/filling.h"

#include <string.h>

#include "base/memory.h"
#include "search/tuning.h"

/* A line with this many free vertices or fewer rules out their common neighbours. */
enum { SCARCE = 2 };

/* The state after some vertices have been taken. */
typedef struct {
  Word *free;
  uint16_t *free_on;           /* each line */
  int32_t open[MOST_FAMILIES]; /* the lines of each family with a free vertex */
  int32_t taken;               /* the vertex taken next */
} Level;

struct Filling {
  int32_t vertices, words, target, depth;
  int32_t families, lines;
  int32_t first_line[MOST_FAMILIES + 1]; /* the families' lines are numbered one after another */
  uint8_t *family_of;                    /* each line's */
  FillingAim aim;
  const Word *conflicts;
  int32_t *line_of;              /* each vertex's line in each family */
  Word *on_line;                 /* a bit set for each */
  Word *common;                  /* scratch */
  int32_t *scarce, scarce_count; /* lines that have just fallen to SCARCE vertices or fewer */
  Level *levels;
  float *lightness;              /* 1 / (1 + failures) of each line */
  int64_t failures, restart_gap; /* since the last restart, and before the next */
};

static int32_t fewest_open(const Filling *self, const Level *level) {
  int32_t fewest = level->open[0];
  for (int32_t family = 1; family < self->families; family++)
    fewest = MIN(fewest, level->open[family]);
  return fewest;
}

static bool is_viable(const Filling *self, const Level *level, int32_t depth) {
  return fewest_open(self, level) >= self->target - depth;
}

static void blame(Filling *self, int32_t line) {
  if (self->aim == ANY_SET) self->lightness[line] /= 1 + self->lightness[line];
}

static inline const Word *conflicts_of(const Filling *self, int32_t vertex) {
  return BIT_ROW(self->conflicts, self->words, vertex);
}

/* `families` is a parameter so that the commonest number can be compiled as a constant. */
static inline void uncount(Filling *self, Level *level, int32_t vertex, int32_t families) {
  for (int32_t family = 0; family < families; family++) {
    int32_t line = self->line_of[vertex * families + family];
    int32_t left = level->free_on[line] - 1;
    level->free_on[line] = (uint16_t)left;
    level->open[family] -= !left;
    self->scarce[self->scarce_count] = line;
    self->scarce_count += left <= SCARCE;
  }
}

static void strike(Filling *self, Level *level, int32_t vertex) {
  ASSERT(has_bit(level->free, vertex));
  clear_bit(level->free, vertex);
  uncount(self, level, vertex, self->families);
}

static void strike_all(Filling *self, Level *level, const Word *vertices) {
  for (int32_t w = 0; w < self->words; w++) {
    Word lost = level->free[w] & vertices[w];
    level->free[w] ^= lost;
    for (; lost; lost &= lost - 1) {
      if (self->families == 2) uncount(self, level, w * 64 + lowest_bit(lost), 2);
      else uncount(self, level, w * 64 + lowest_bit(lost), self->families);
    }
  }
}

/* A line that must be filled rules out every vertex in conflict with all that it has left. */
static void strike_around_line(Filling *self, Level *level, int32_t line) {
  const Word *on_line = BIT_ROW(self->on_line, self->words, line);
  int32_t vertices[SCARCE];
  int32_t count = 0;
  FOR_COMMON (vertex, level->free, on_line, self->words) vertices[count++] = vertex;
  if (!count) return;
  const Word *first = conflicts_of(self, vertices[0]);
  const Word *last = conflicts_of(self, vertices[count - 1]);
  for (int32_t w = 0; w < self->words; w++) self->common[w] = first[w] & last[w];
  strike_all(self, level, self->common);
}

/* Works through the scarce lines, and says whether the target is still within reach. If not, the
 * last line emptied is blamed, with the lines whose strikes left others scarce. */
static bool propagate(Filling *self, Level *level, int32_t depth) {
  int32_t culprits = 0; /* these overwrite the part of the list that has been read */
  int32_t emptied = -1;
  for (int32_t i = 0; i < self->scarce_count; i++) {
    int32_t line = self->scarce[i];
    int32_t before = self->scarce_count;
    if (!level->free_on[line]) emptied = line;
    else if (level->open[self->family_of[line]] == self->target - depth &&
             is_viable(self, level, depth))
      strike_around_line(self, level, line);
    if (self->scarce_count > before) self->scarce[culprits++] = line;
  }
  context_of(self)->work += self->scarce_count * (10 + 3 * self->words);
  self->scarce_count = 0;
  if (is_viable(self, level, depth)) return true;
  if (emptied >= 0) blame(self, emptied);
  while (culprits) blame(self, self->scarce[--culprits]);
  return false;
}

/* Fills the next level, and says whether the target is still within reach there. */
static bool take(Filling *self, int32_t vertex) {
  Level *from = &self->levels[self->depth];
  Level *to = from + 1;
  from->taken = vertex;
  memcpy(to->free, from->free, (size_t)self->words * sizeof *to->free);
  memcpy(to->free_on, from->free_on, (size_t)self->lines * sizeof *to->free_on);
  memcpy(to->open, from->open, sizeof to->open);
  strike(self, to, vertex);
  strike_all(self, to, conflicts_of(self, vertex));
  return propagate(self, to, self->depth + 1);
}

/* Only a family with no line to spare forces anything, so such a one is preferred. */
static int32_t choose_line(const Filling *self, const Level *level) {
  int32_t fewest = fewest_open(self, level);
  int32_t best = 0;
  float least = 1e30F;
  for (int32_t family = 0; family < self->families; family++) {
    if (level->open[family] > fewest) continue;
    for (int32_t line = self->first_line[family]; line < self->first_line[family + 1]; line++) {
      if (level->free_on[line] == 1) return line;
      float score = (float)level->free_on[line] * self->lightness[line];
      if (level->free_on[line] && score < least) {
        least = score;
        best = line;
      }
    }
  }
  return best;
}

/* The vertex that would strike the fewest others. */
static int32_t choose_vertex(const Filling *self, const Level *level, int32_t line) {
  const Word *on_line = BIT_ROW(self->on_line, self->words, line);
  int32_t best = 0;
  int32_t least = INT32_MAX;
  FOR_COMMON (vertex, level->free, on_line, self->words) {
    if (level->free_on[line] == 1 || self->aim == EVERY_SET) return vertex;
    int32_t struck = count_common(level->free, conflicts_of(self, vertex), self->words);
    if (struck >= least) continue;
    least = struck;
    best = vertex;
  }
  context_of(self)->work += level->free_on[line] * self->words;
  return best;
}

void leave_node(Filling *self) {
  self->depth--;
  if (self->depth >= 0) strike(self, &self->levels[self->depth], self->levels[self->depth].taken);
}

/* What has been struck at depth 0 stays struck. */
static void restart(Filling *self, int64_t gap) {
  self->depth = 0;
  self->scarce_count = 0;
  self->failures = 0;
  self->restart_gap = gap;
}

/* The depth falls below 0 when the target is refuted. */
void advance_filling(Filling *self) {
  ASSERT(filling_status(self) == FILLING_GOES_ON);
  Level *level = &self->levels[self->depth];
  context_of(self)->work += 60 + 2 * self->lines + 3 * self->words;
  if (!propagate(self, level, self->depth)) {
    leave_node(self);
    return;
  }
  int32_t vertex = choose_vertex(self, level, choose_line(self, level));
  if (take(self, vertex)) {
    self->depth++;
    return;
  }
  strike(self, level, vertex);
  self->failures++;
  if (self->aim == EVERY_SET || self->failures < self->restart_gap) return;
  restart(self, 2 * self->restart_gap);
}

void aim_filling(Filling *self, const Word *conflicts, int32_t target, FillingAim aim) {
  Level *root = self->levels;
  self->aim = aim;
  self->conflicts = conflicts;
  self->target = target;
  restart(self, FIRST_RESTART);
  fill_set(root->free, self->vertices);
  for (int32_t line = 0; line < self->lines; line++) {
    root->free_on[line] = 0;
    self->lightness[line] = 1;
  }
  for (int32_t end = 0; end < self->families * self->vertices; end++)
    root->free_on[self->line_of[end]]++;
  for (int32_t family = 0; family < self->families; family++)
    root->open[family] = self->first_line[family + 1] - self->first_line[family];
}

Filling *new_filling(const void *owner, int32_t vertices, const Families *families, int32_t most) {
  Filling *self = NEW(owner, Filling, 1);
  if (!self) return NULL;
  self->vertices = vertices;
  self->words = words_for(vertices);
  self->families = families->count;
  for (int32_t family = 0; family < self->families; family++)
    self->first_line[family + 1] = self->first_line[family] + families->at[family].count;
  self->lines = self->first_line[self->families];
  self->family_of = NEW(self, uint8_t, self->lines);
  self->lightness = NEW(self, float, self->lines);
  self->line_of = NEW(self, int32_t, self->families * vertices);
  self->on_line = NEW(self, Word, self->lines * self->words);
  self->common = NEW(self, Word, self->words);
  self->scarce = NEW(self, int32_t, (SCARCE + 1) * self->lines + 1);
  self->levels = NEW(self, Level, most + 1);
  Word *free = NEW(self, Word, (int64_t)(most + 1) * self->words);
  uint16_t *free_on = NEW(self, uint16_t, (int64_t)(most + 1) * self->lines);
  if (!free_on) return NULL;
  for (int32_t depth = 0; depth <= most; depth++)
    self->levels[depth] = (Level){.free = BIT_ROW(free, self->words, depth),
                                  .free_on = free_on + depth * self->lines};
  for (int32_t vertex = 0; vertex < vertices; vertex++)
    for (int32_t family = 0; family < self->families; family++) {
      int32_t line = self->first_line[family] + families->at[family].of[vertex];
      self->line_of[vertex * self->families + family] = line;
      self->family_of[line] = (uint8_t)family;
      set_bit(BIT_ROW(self->on_line, self->words, line), vertex);
    }
  return self;
}

FillingStatus filling_status(const Filling *self) {
  if (self->depth < 0) return FILLING_EXHAUSTED;
  return self->depth == self->target ? FILLING_FOUND : FILLING_GOES_ON;
}

int32_t filled_vertex(const Filling *self, int32_t i) { return self->levels[i].taken; }

int32_t filling_depth(const Filling *self) { return self->depth; }

int32_t free_vertices(const Filling *self) {
  return count_set(self->levels[self->depth].free, self->words);
}
