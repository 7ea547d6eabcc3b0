/* What the placing methods share: the best arrangement so far and a proved bound. Any method may
 * improve either and then give up; the question is settled when the two meet. For a cover, fewer
 * pieces are better, and the bound is from below. */
#pragma once

#include "graph/adjacency.h"
#include "graph/needs.h"

typedef struct Placing Placing;

/* The index-th square, in order, of an arrangement that is computed rather than stored. */
typedef Square Layout(const Placing *placing, int64_t index);

/* The same for a square of a proof's group. */
typedef Square GroupLayout(const Placing *placing, int64_t group, int64_t index);

/* Why the bound holds. Its groups are labelled or, on a board too large for a graph, computed. */
typedef struct {
  NaProof kind;
  const int32_t *group_of; /* for each vertex, a label below the number of vertices */
  GroupLayout *layout;
  int64_t group_size; /* of each computed group */
  Message formula;    /* may be there beside the groups */
} Proof;

struct Placing {
  const Problem *problem; /* NULL when the question is about part of a graph */
  const Graph *graph;     /* NULL for a cover, or when the board is too large to visit */
  Sense sense;
  bool wants_first, wants_proof;
  int64_t goal; /* if not 0, the question is only whether this many fit */

  int64_t added, bound;
  Entries best; /* squares as keys, in any order; unused if there is a layout */
  Layout *layout;
  struct TakenLines *taken; /* for the layouts of pairing.c */
  bool answered;            /* some method has offered an arrangement */
  bool has_tried;           /* the search has been round every component, and may still have none */
  bool is_first;            /* it is known to be the lexicographically first of its size */
  const char *method;

  Proof proof;
  int64_t nodes;

  Lists adjacent; /* built on demand; `first` stays NULL if it is too large */
  bool adjacency_tried;
  Needs *needs; /* of a cover; built on demand */
  bool has_needs;
};

/* The methods. Each is resumable, and ends at once if it does not apply. */
typedef bool PlacingMethod(Placing *placing);
PlacingMethod pair_lines, construct_flat, construct_round, construct_cover, take_greedily,
    cover_greedily, match_lines, match_colours, repair, bound_by_first_fit, fill_lines,
    search_for_packing, search_for_cover, search_groups;

/* A packing is of interest only if it has more pieces than this. */
static inline int64_t to_beat(const Placing *placing) {
  return MAX(placing->added, placing->goal - 1);
}

/* The value that would settle the question: a number of pieces, times the sense. */
static inline int32_t goal_of(const Placing *placing) {
  return (int32_t)(placing->goal ? placing->goal : placing->sense * placing->bound);
}

static inline bool is_settled(const Placing *placing) {
  if (!placing->answered) return false;
  if (!placing->goal) return placing->added == placing->bound;
  return placing->bound < placing->goal || placing->added >= placing->goal;
}

/* Whether NA_OPTION_SETTLE cuts a stage short, as it may once there is something to settle for. */
static inline bool should_settle(const Task *task, const Placing *placing) {
  return option(task, NA_OPTION_SETTLE) && placing->answered;
}

/* Squares. A constructed cover of a larger board is given as it is: no first arrangement or
 * witnesses are sought. */
enum { LARGEST_RECHECKED = 400 };

/* Whether a matching would add anything: the answer, the first arrangement or the groups. */
static inline bool needs_matching(const Placing *placing) {
  return uses(context_of(placing), NA_SHORTCUT_MATCHING) &&
         (!is_settled(placing) || (placing->wants_first && !placing->is_first) ||
          (placing->wants_proof && !placing->proof.group_of));
}

/* Starts a new best arrangement of `count` pieces, to be listed with add_square. False, and
 * nothing changes, unless it is better than the old one, or as good and the first. */
bool offer(Placing *placing, const char *method, int64_t count, bool is_first);

static inline void add_square(Placing *placing, Square square) {
  ASSERT(placing->best.length < placing->added);
  placing->best.at[placing->best.length++] = (Entry){square, 0};
}

static inline Square nth_square(const Placing *placing, int64_t index) {
  return placing->layout ? placing->layout(placing, index) : placing->best.at[index].key;
}

/* Takes a computed arrangement that is known to be optimal. Fails if `count` is too large to give
 * out. */
void adopt_layout(Placing *placing, const char *method, int64_t count, Layout *layout);

/* Takes a tighter bound, and its kind of proof in place of the old one. Any other changes
 * nothing. */
void tighten_bound(Placing *placing, const char *method, int64_t bound, NaProof kind);

/* These give the present bound its proof. Groups are preferred, since they can be drawn. */
void prove_by_groups(Placing *placing, const int32_t *group_of);
void prove_by_layout(Placing *placing, GroupLayout *layout, int64_t group_size);
void prove_by_formula(Placing *placing, Message formula);

/* Sets the bound, and its formula, for a piece that includes the rook. */
void bound_by_free_lines(Placing *placing, int32_t rows, int32_t cols);

/* Resumable: builds `adjacent` if that has not been tried. */
bool want_adjacency(Placing *placing);

/* Resumable: builds `needs` if that has not been done. */
bool want_needs(Placing *placing);

/* A vertex's neighbours, from `adjacent` if it is there. */
static inline Span neighbours_in(const Placing *placing, int32_t vertex) {
  return neighbours_from(placing->graph, &placing->adjacent, vertex);
}
