/* The generate task: drafts puzzles until one needs just the level asked for. If many need less, as
 * on a small board they must, it gives the hardest, and says which level that is. */
#include "explain/output.h"
#include "place/chain.h"
#include "puzzle/draft.h"
#include "search/pack/tabu.h"

enum {
  LARGEST_PUZZLE = 900, /* squares */
  MOVES_A_VERTEX = 50,  /* of local search for a solution */
  /* Shifts of border a square. The first even the regions out. Each after that is graded. */
  EVENING_SHIFTS = 150,
  MOST_SHIFTS = 1500,
  MOST_DRAFTS = 600,
  ENOUGH_WORK = 400000000 /* after which a puzzle of a lower level will do */
};

/* Times ENOUGH_WORK, for the first draft: on a large board, it is the only one. */
enum { FIRST_DRAFT_PATIENCE = 10 };

typedef struct {
  Graph *graph;
  Lists adjacent;
  Chain *chain;
  Dense *dense;
  Draft *draft;
  Tabu *tabu;
  int32_t wanted; /* pieces in a solution; 0 for any */
  int32_t drafts;
  bool is_done;
  int64_t merit; /* of the puzzle in the outputs; 0 while there is none */
} Generate;

/* A few pieces are forced in at random, so that each search ends elsewhere. */
static void start_search(Generate *self) {
  Draft *draft = self->draft;
  release(self->tabu);
  self->tabu = new_tabu(self, (Adjacency){.count = self->graph->count, .stored = &self->adjacent});
  shuffle(draft, self->graph->count);
  for (int32_t i = 0; self->tabu && i < self->graph->count; i++)
    tabu_force(self->tabu, draft->order[i]);
}

/* The search's best, if any number is wanted, and then pieces at random until no square is free. */
static void adopt_solution(Generate *self) {
  Draft *draft = self->draft;
  int32_t most = draft->clues == NA_CLUES_REGIONS ? self->wanted : INT32_MAX;
  shuffle(draft, self->graph->count);
  draft->solution.length = 0;
  copy_set(draft->spare, self->dense->all, self->dense->words);
  copy_set(self->dense->conflicts, draft->attacks, self->dense->count * self->dense->words);
  for (int32_t i = 0; i < 2 * self->graph->count && draft->solution.length < most; i++) {
    int32_t vertex = draft->order[i % self->graph->count];
    if (!has_bit(draft->spare, vertex) ||
        (i < self->graph->count && !(self->wanted && tabu_best(self->tabu)[vertex])))
      continue;
    append(&draft->solution, vertex);
    close_around(self->dense, draft->spare, vertex);
  }
  start_draft(draft);
}

/* A good puzzle has clues, leaves half its pieces to place and twice as many squares for them, and
 * has no region of a single square. */
static int32_t faults_of(const Draft *draft) {
  int32_t open = count_set(draft->open, draft->dense->words);
  int32_t faults = MAX(0, (draft->solution.length + 1) / 2 - draft->to_place);
  if (draft->clues != NA_CLUES_REGIONS)
    return 2 * faults + (open == draft->dense->count || open < 2 * draft->to_place);
  for (int32_t i = 0; i < draft->parts->count; i++) faults += size_of_part(draft, i) == 1;
  return faults;
}

static void output_puzzle(Generate *self, Task *task) {
  Draft *draft = self->draft;
  int32_t words = self->dense->words;
  task->records.length = 0;
  clear_set(draft->fresh, words);
  for (int32_t i = 0; i < draft->solution.length; i++) set_bit(draft->fresh, draft->solution.at[i]);
  copy_set(draft->spare, draft->clues == NA_CLUES_GIVEN ? draft->fresh : self->dense->all, words);
  subtract(draft->spare, draft->open, words);
  intersect(draft->fresh, draft->open, words);
  output_list(task, NA_RECORD_ARRANGEMENT);
  output_set(task, self->graph, draft->fresh);
  if (draft->clues != NA_CLUES_REGIONS) output_group(task, self->graph, draft->spare);
  for (int32_t i = 0; draft->clues == NA_CLUES_REGIONS && i < draft->parts->count; i++)
    output_group(task, self->graph, set_at(self->dense, draft->parts, i));
}

/* Keeps the draft if it leaves a piece to place and is the best so far, and notes whether that is
 * good enough. */
static void judge_draft(Generate *self, Task *task) {
  Draft *draft = self->draft;
  NaLevel level = grade(draft);
  int32_t faults = faults_of(draft);
  int64_t merit = (int64_t)(2 * LARGEST_PUZZLE - faults) * 4 + level;
  if (!draft->to_place) return;
  if (merit > self->merit) {
    self->merit = merit;
    task->figures[NA_FIGURE_LEVEL] = level;
    output_puzzle(self, task);
  }
  int64_t enough = (int64_t)ENOUGH_WORK * (self->drafts ? 1 : FIRST_DRAFT_PATIENCE);
  self->is_done = (level == draft->level && !faults) || context_of(self)->work > enough;
}

/* One try at making the draft harder. */
static void harden(Generate *self, Task *task, int32_t turn) {
  Draft *draft = self->draft;
  double evened = (double)turn / EVENING_SHIFTS / self->graph->count;
  if (draft->clues == NA_CLUES_HOLES) fill_hole(draft, draft->order[turn]);
  if (draft->clues == NA_CLUES_GIVEN && turn < draft->solution.length) take_up_given(draft, turn);
  if (draft->clues != NA_CLUES_REGIONS) return;
  task->figures[NA_FIGURE_FRACTION] = 0.9 * MIN(1, evened);
  if (shift_border(draft) && evened >= 1) judge_draft(self, task);
}

static bool pose(Generate *self, Task *task) {
  Board board = task->problem->board;
  Context *ctx = context_of(self);
  if (option(task, NA_OPTION_CLUES) > NA_CLUES_GIVEN ||
      option(task, NA_OPTION_LEVEL) > NA_LEVEL_HARD)
    return fail(ctx, NA_STATUS_INVALID, SAY(NO_CLUES));
  if (area_of(board) > LARGEST_PUZZLE)
    return fail(ctx, NA_STATUS_LIMIT, SAY(PAST_PUZZLE, board.rows, board.cols, LARGEST_PUZZLE));
  if (option(task, NA_OPTION_CLUES) == NA_CLUES_REGIONS && board.rows != board.cols)
    return fail(ctx, NA_STATUS_INVALID, SAY(OBLONG_REGIONS, board.rows, board.cols));
  self->graph = NEW(self, Graph, 1);
  return require_piece(task->problem);
}

/* Resumable: a puzzle of regions has a piece for each row, so fails unless that many fit. */
static bool require_room(Generate *generate, Board board) {
  FRAME(Loop, generate);
  BEGIN;
  generate->wanted = board.rows;
  generate->chain = chain_for_graph(self, generate->graph, board.rows);
  AWAIT(run_chain(generate->chain));
  if (placing_of(generate->chain)->bound < board.rows)
    return fail(ctx, NA_STATUS_IMPOSSIBLE, SAY(NO_PUZZLE, board.rows, board.rows, board.cols));
  END;
}

/* Resumable: finds a solution, makes its puzzle as hard as the level allows, and judges that. */
static bool make_draft(Generate *generate, Task *task) {
  FRAME(Loop, generate);
  Draft *draft = generate->draft;
  int32_t squares = generate->graph->count;
  bool has_regions = draft->clues == NA_CLUES_REGIONS;
  BEGIN;
  start_search(generate);
  RETURN_IF_FAILED;
  for (; self->i < MOVES_A_VERTEX * squares && tabu_best_count(generate->tabu) < generate->wanted;
       self->i++) {
    tabu_move(generate->tabu);
    PAUSE(0);
  }
  adopt_solution(generate);
  RETURN_IF_FAILED;
  if (has_regions && (draft->solution.length < generate->wanted || !lay_background(draft))) FINISH;
  shuffle(draft, squares);
  for (self->i = 0; !generate->is_done && self->i < squares * (has_regions ? MOST_SHIFTS : 1);
       self->i++) {
    harden(generate, task, self->i);
    PAUSE(has_regions ? 60 : 2);
  }
  if (!generate->is_done) judge_draft(generate, task);
  END;
}

static bool wants_draft(const Generate *self) {
  if (!self->merit) return self->drafts < MOST_DRAFTS || context_of(self)->work < ENOUGH_WORK;
  return !self->is_done && self->drafts < MOST_DRAFTS;
}

bool generate_task(Task *task) {
  FRAME(Generate, task);
  NaClues clues = (NaClues)option(task, NA_OPTION_CLUES);
  BEGIN;
  if (!pose(self, task)) return false;
  AWAIT(graph_of_problem(self->graph, task->problem));
  if (self->graph->family_count) self->wanted = fewest_cliques(self->graph);
  if (clues == NA_CLUES_REGIONS) AWAIT(require_room(self, task->problem->board));
  AWAIT(adjacency_lists(self, &self->adjacent, self->graph));
  AWAIT(dense_of_graph(self, &self->dense, self->graph));
  self->draft = new_draft(self, self->dense, task->problem->board, clues);
  RETURN_IF_FAILED;
  self->draft->level = (NaLevel)option(task, NA_OPTION_LEVEL);
  self->draft->random = stirred((uint64_t)option(task, NA_OPTION_SEED));
  for (; wants_draft(self); self->drafts++) AWAIT(make_draft(self, task));
  if (!self->merit) return fail(ctx, NA_STATUS_LIMIT, SAY(NO_PUZZLE_FOUND, self->drafts));
  task->figures[NA_FIGURE_FRACTION] = 1;
  END;
}
