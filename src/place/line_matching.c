/* Pieces that ride two directions and nothing else, as rooks and bishops do. Each square joins its
 * two segments, so an arrangement is a matching of segments, and König's cover is the proof. */
#include "graph/matching.h"
#include "place/placing.h"

typedef struct {
  const Graph *graph;
  int32_t left_count, square;
  int32_t *right; /* each square's second segment, numbered after all the first ones */
  bool *is_right;
  Lists adjacent;
  Matching *matching;

  /* For the first arrangement. */
  bool *fixed;
  int32_t *seen, *reached_from, *queue;
  int32_t stamp, head, tail, freed[2];
  bool augmented;
} LineMatching;

static int32_t left_of(const LineMatching *self, int32_t square) {
  return self->graph->families[0].of[square];
}

static void pair_up(int32_t *mate, int32_t a, int32_t b) {
  if (a >= 0) mate[a] = b;
  if (b >= 0) mate[b] = a;
}

static void publish(LineMatching *self, Placing *placing, bool is_first) {
  if (!offer(placing, "matching", self->matching->size, is_first)) return;
  /* Two rides in one direction can join the same two segments on several squares. */
  bool *listed = NEW(self, bool, self->left_count);
  for (int32_t square = 0; listed && square < self->graph->count; square++) {
    int32_t left = left_of(self, square);
    if (self->matching->mate[left] != self->right[square] || listed[left]) continue;
    listed[left] = true;
    add_square(placing, self->graph->squares[square]);
  }
}

/* Labels a square by the left end of the matched edge whose covering segment it lies on. */
static void label_groups(const LineMatching *self, Placing *placing) {
  int32_t *group_of = NEW(placing, int32_t, self->graph->count);
  for (int32_t square = 0; group_of && square < self->graph->count; square++) {
    int32_t left = left_of(self, square);
    group_of[square] =
        in_cover(self->matching, left) ? left : self->matching->mate[self->right[square]];
  }
  prove_by_groups(placing, group_of);
}

/* One step of a breadth-first search for an augmenting path among the unfixed segments. */
static int32_t extend_path(LineMatching *self, int32_t from) {
  int32_t *mate = self->matching->mate;
  Span options = list_at(&self->adjacent, from);
  FOR_EACH (to, options) {
    if (self->fixed[to]) continue;
    if (mate[to] < 0) {
      for (int32_t end = to; end >= 0; from = self->reached_from[from]) {
        int32_t next = mate[from];
        pair_up(mate, from, end);
        end = next;
      }
      self->augmented = true;
      break;
    }
    if (self->seen[mate[to]] == self->stamp) continue;
    self->seen[mate[to]] = self->stamp;
    self->reached_from[mate[to]] = from;
    self->queue[self->tail++] = mate[to];
  }
  return 3 * options.length + 5;
}

/* Forces the square into the matching. It can stay if at most one edge had to go, or if a path
 * from one of the two freed segments makes up for the second. */
static void force(LineMatching *self, int32_t square) {
  int32_t *mate = self->matching->mate;
  int32_t left = left_of(self, square);
  int32_t right = self->right[square];
  self->freed[0] = mate[right];
  self->freed[1] = mate[left];
  self->augmented = mate[left] == right || mate[left] < 0 || mate[right] < 0;
  pair_up(mate, self->freed[0], -1);
  pair_up(mate, self->freed[1], -1);
  pair_up(mate, left, right);
  self->fixed[left] = true;
  self->fixed[right] = true;
}

static void unforce(LineMatching *self, int32_t square) {
  pair_up(self->matching->mate, self->right[square], self->freed[0]);
  pair_up(self->matching->mate, left_of(self, square), self->freed[1]);
  self->fixed[left_of(self, square)] = false;
  self->fixed[self->right[square]] = false;
}

static void start_edges(LineMatching *self, const Graph *graph) {
  self->graph = graph;
  self->left_count = graph->families[0].count;
  self->adjacent.count = self->left_count + graph->families[1].count;
  self->right = NEW(self, int32_t, graph->count);
  self->is_right = NEW(self, bool, self->adjacent.count);
  self->matching = NEW(self, Matching, 1);
  if (!self->matching) return;
  for (int32_t i = self->left_count; i < self->adjacent.count; i++) self->is_right[i] = true;
  for (int32_t square = 0; square < graph->count; square++)
    self->right[square] = self->left_count + graph->families[1].of[square];
}

/* Resumable: forces the present square into the matching, unless that would shrink it. */
static bool try_square(LineMatching *lines) {
  FRAME(Loop, lines);
  BEGIN;
  force(lines, lines->square);
  for (; self->i < 2 && !lines->augmented; self->i++) {
    if (lines->seen[lines->freed[self->i]] == lines->stamp) continue;
    lines->seen[lines->freed[self->i]] = lines->stamp;
    lines->queue[0] = lines->freed[self->i];
    lines->tail = 1;
    for (lines->head = 0; lines->head < lines->tail && !lines->augmented; lines->head++)
      PAUSE(extend_path(lines, lines->queue[lines->head]));
  }
  if (!lines->augmented) unforce(lines, lines->square);
  END;
}

bool match_lines(Placing *placing) {
  FRAME(LineMatching, placing);
  const Graph *graph = placing->graph;
  BEGIN;
  if (!rides_two_lines(graph) || !needs_matching(placing)) FINISH;
  start_edges(self, graph);
  AWAIT(lists_of_edges(self, &self->adjacent, graph->families[0].of, self->right, graph->count));
  AWAIT(find_matching(self->matching, &self->adjacent, self->is_right));
  publish(self, placing, false);
  tighten_bound(placing, "matching", self->matching->size, NA_PROOF_NONE);
  if (placing->wants_proof && !placing->proof.group_of) label_groups(self, placing);
  if (!placing->wants_first || placing->is_first) FINISH;

  self->fixed = NEW(self, bool, self->adjacent.count);
  self->seen = new_unset(self, self->adjacent.count);
  self->reached_from = NEW(self, int32_t, self->adjacent.count);
  self->queue = NEW(self, int32_t, self->adjacent.count);
  RETURN_IF_FAILED;
  for (; self->square < graph->count; self->square++) {
    PAUSE(4);
    /* What a failed search saw stays a dead end for the next square of the same segment. */
    self->stamp += self->square && left_of(self, self->square) != left_of(self, self->square - 1);
    if (!self->fixed[left_of(self, self->square)] && !self->fixed[self->right[self->square]])
      AWAIT(try_square(self));
  }
  publish(self, placing, true);
  END;
}
