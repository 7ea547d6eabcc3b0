/* Lists packings in lexicographic order, one at a time.
 *
 * A depth-first search in that order, pruned by a clique partition. That is fastest where
 * arrangements are dense, and hopeless where they are not. So whenever it has gone on too long, the
 * placing chain is asked whether the choices that it trusts can still be completed at all or, if
 * that is known, whether the first doubtful one can. The search gets work in proportion to what the
 * last such question took, so neither can waste much. */
#include "place/listing.h"

#include "graph/graph.h"
#include "place/chain.h"

/* The work before the chain is first asked. Less asks needlessly; more is wasted in dead ends. */
enum { LEAST_PATIENCE = 50000 };

typedef struct {
  Lister lister;
  Ints chosen; /* the vertices of the current arrangement */
  bool ended;  /* there is none */

  const Graph *graph;
  int64_t size; /* or NA_ADD_ANY */
  bool started, backtracking;
  bool knows_first; /* `completion` starts as the first arrangement */
  Partition partition;
  int32_t *free_in, open_cliques;
  Word *free;
  int32_t *trail, trail_length; /* the squares struck, */
  int32_t *trail_at;            /* and how many there were before each choice */
  int32_t trusted;              /* this many choices are known to lead to an arrangement */
  Word *completion;             /* a known completion of the first few choices: */
  int32_t completed;            /* this many, or -1 if there is none */
  int32_t asked;                /* the choices that the chain is asked to complete */
  int32_t passed;
  int64_t patience, ask_at;
  Word *rest;
  Graph *part;
  Chain *chain;
} Listing;

static void note_completion(Listing *self, const Placing *placing) {
  clear_set(self->completion, words_for(self->graph->count));
  self->completed = self->asked;
  for (int32_t i = 0; i < placing->added; i++)
    set_bit(self->completion, vertex_on(self->graph, nth_square(placing, i)));
}

static void set_free(Listing *self, int32_t vertex) {
  set_bit(self->free, vertex);
  self->open_cliques += !self->free_in[self->partition.of[vertex]];
  self->free_in[self->partition.of[vertex]]++;
}

static void strike(Listing *self, int32_t vertex) {
  ASSERT(has_bit(self->free, vertex));
  clear_bit(self->free, vertex);
  self->free_in[self->partition.of[vertex]]--;
  self->open_cliques -= !self->free_in[self->partition.of[vertex]];
  self->trail[self->trail_length++] = vertex;
}

static void choose(Listing *self, int32_t vertex) {
  strike(self, vertex);
  self->trail_at[self->chosen.length] = self->trail_length;
  append(&self->chosen, vertex);
  if (self->chosen.length == self->size) return;
  FOR_EACH (other, neighbours(self->graph, vertex))
    if (has_bit(self->free, other)) strike(self, other);
}

/* Takes back the choices from this depth on. The first of them stays struck. */
static void retreat_to(Listing *self, int32_t depth) {
  context_of(self)->work += 3 * (self->trail_length - self->trail_at[depth]);
  while (self->trail_length > self->trail_at[depth])
    set_free(self, self->trail[--self->trail_length]);
  self->chosen.length = depth;
  self->trusted = MIN(self->trusted, depth);
  if (depth < self->completed) self->completed = -1;
}

static void trust_completion(Listing *self) {
  while (self->completed >= 0 && self->completed < self->chosen.length &&
         has_bit(self->completion, self->chosen.at[self->completed]))
    self->completed++;
  self->trusted = MAX(self->trusted, self->completed);
}

/* The squares that were free just before the first doubtful choice, or just after it. */
static void collect_rest(Listing *self) {
  int32_t doubtful = self->chosen.at[self->trusted];
  self->asked = self->trusted + (self->completed == self->trusted);
  copy_set(self->rest, self->free, words_for(self->graph->count));
  for (int32_t i = self->trail_at[self->trusted]; i < self->trail_length; i++)
    set_bit(self->rest, self->trail[i]);
  if (self->asked == self->trusted) set_bit(self->rest, doubtful);
  else
    FOR_EACH (other, neighbours(self->graph, doubtful)) clear_bit(self->rest, other);
}

static void heed_answer(Listing *self) {
  const Placing *placing = placing_of(self->chain);
  if (placing->bound < placing->goal) {
    self->ended = !self->asked;
    retreat_to(self, MAX(0, self->asked - 1));
  } else if (placing->added >= placing->goal) {
    note_completion(self, placing);
  } else {
    self->trusted++;
  }
  release(self->part);
}

/* Makes or takes back one choice, and says whether that ends the search for now. */
static bool advance(Listing *self) {
  int32_t depth = self->chosen.length;
  if (self->backtracking || !self->open_cliques || depth + self->open_cliques < self->size) {
    self->backtracking = false;
    self->ended = !depth;
    if (depth) retreat_to(self, depth - 1);
    return self->ended;
  }
  /* No square before the last choice is free. */
  int32_t from = depth ? self->chosen.at[depth - 1] : 0;
  int32_t vertex = next_bit(self->free, words_for(self->graph->count), from);
  context_of(self)->work += (vertex - from) / 64;
  choose(self, vertex);
  return self->size == NA_ADD_ANY || self->chosen.length == self->size;
}

static bool next_arrangement(Listing *self) {
  const Graph *graph = self->graph;
  BEGIN;
  if (!self->started) {
    AWAIT(partition_graph(self, &self->partition, graph));
    for (int32_t vertex = 0; vertex < graph->count; vertex++) set_free(self, vertex);
    self->started = true;
    for (; self->knows_first && self->chosen.length < self->size; self->passed++) {
      if (has_bit(self->completion, self->passed)) choose(self, self->passed);
      else if (has_bit(self->free, self->passed)) strike(self, self->passed);
      PAUSE(10);
    }
    if (self->size <= 0 || self->knows_first) FINISH;
  }
  self->backtracking = self->chosen.length == self->size;
  self->trusted = self->chosen.length;
  if (self->backtracking) self->completed = -1;
  self->ask_at = ctx->work + self->patience;
  while (!self->ended && !advance(self)) {
    PAUSE(20);
    if (ctx->work < self->ask_at || self->size == NA_ADD_ANY) continue;
    trust_completion(self);
    if (self->trusted == self->chosen.length) continue;
    self->ask_at = ctx->work;
    collect_rest(self);
    self->part = NEW(self, Graph, 1);
    AWAIT(graph_of_part(self->part, graph, self->rest));
    self->chain = chain_for_graph(self->part, self->part, self->size - self->asked);
    AWAIT(run_chain(self->chain));
    heed_answer(self);
    self->patience = MAX(LEAST_PATIENCE, (ctx->work - self->ask_at) / 2);
    self->ask_at = ctx->work + self->patience;
  }
  END;
}

static bool next_packing(Lister *lister) {
  Listing *self = (Listing *)lister;
  if (!next_arrangement(self)) return false;
  lister->chosen = (Span){self->ended ? NULL : self->chosen.at, self->chosen.length};
  return true;
}

static void leave_packings(Lister *lister, int32_t pieces) {
  Listing *self = (Listing *)lister;
  retreat_to(self, pieces - 1);
  self->completed = -1;
}

Lister *new_packing_lister(const void *owner, const Graph *graph, int64_t size,
                           const Placing *known) {
  Listing *self = NEW(owner, Listing, 1);
  if (!self) return NULL;
  int32_t count = graph->count;
  self->lister = (Lister){.next = next_packing, .leave = leave_packings, .squares = graph->squares};
  self->graph = graph;
  self->size = size;
  self->patience = LEAST_PATIENCE;
  self->chosen.at = NEW(self, int32_t, count);
  self->free_in = NEW(self, int32_t, count);
  self->free = NEW(self, Word, words_for(count));
  self->completion = NEW(self, Word, words_for(count));
  self->rest = NEW(self, Word, words_for(count));
  self->trail = NEW(self, int32_t, count);
  self->trail_at = NEW(self, int32_t, count + 1);
  if (failed(context_of(self))) return NULL;
  self->completed = -1;
  if (known) note_completion(self, known);
  self->knows_first = known && known->is_first;
  return &self->lister;
}
