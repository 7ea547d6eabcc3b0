/* The place task for a cover: the fewest, then the first arrangement and witnesses if they are
 * wanted. */
#include "cover/fewest.h"
#include "cover/listing.h"
#include "cover/witnesses.h"
#include "place/answer.h"

/* Squares. Above the first, a construction is taken as it is: no witnesses or first arrangement are
 * sought. Above the second, its witnesses come without the squares that cover them. */
enum { LARGEST_RECHECKED = 400, LARGEST_DRAWN = 10000 };

typedef struct {
  Fewest *fewest;
  Answer *answer;
  Lister *lister;
  Entries witnesses;
} Cover;

static bool search(Cover *self, const Task *task) {
  if (option(task, NA_OPTION_SETTLE) && self->fewest->has_tried && !self->fewest->placing->answered)
    return fail(context_of(self), NA_STATUS_LIMIT,
                "No cover was found within the time limit, and there may be none.");
  return !reports(self->answer) && (should_settle(self->answer) || find_fewest(self->fewest));
}

static bool seek_witnesses(Cover *self) {
  Fewest *fewest = self->fewest;
  return should_settle(self->answer) ||
         (want_needs(fewest) &&
          find_witnesses(self, fewest->needs, (int32_t)fewest->placing->added, &self->witnesses));
}

/* After the witnesses come, for each, the squares from which it can be covered. */
static void output_witnesses(const Cover *self, Task *task) {
  const Needs *needs = self->fewest->needs;
  for (int32_t i = 0; i < self->witnesses.length; i++)
    push_square(task, &task->groups, self->witnesses.at[i].key);
  push_square(task, &task->groups, 0);
  for (int32_t need = needs ? needs->system.sets : 0; needs && need < needs->system.adjacent.count;
       need++) {
    if (!find_entry(&self->witnesses, needs->squares[need])) continue;
    FOR_EACH (set, list_at(&needs->system.adjacent, need))
      push_square(task, &task->groups, needs->squares[set]);
    push_square(task, &task->groups, 0);
  }
}

bool cover_task(Task *task) {
  FRAME(Cover, task);
  Placing *placing = self->fewest ? self->fewest->placing : NULL;
  int64_t area = area_of(task->problem->board);
  BEGIN;
  self->fewest = new_fewest(self, task->problem);
  self->answer = NEW(self, Answer, 1);
  if (failed(ctx) || !require_piece(task->problem)) return false;
  placing = self->fewest->placing;
  *self->answer = (Answer){.task = task, .placing = placing};
  AWAIT(search(self, task));
  if (option(task, NA_OPTION_LEXICOGRAPHIC) && placing->added == placing->bound &&
      area <= (placing->layout ? LARGEST_RECHECKED : MAX_VISITED)) {
    self->lister = new_cover_lister(self, task->problem, placing->added);
    AWAIT(adopt_first(self->answer, self->lister));
  }
  AWAIT(output_answer(self->answer));
  if (!option(task, NA_OPTION_PROOF) || placing->added != placing->bound) FINISH;
  if (placing->proof.kind == NA_PROOF_SEARCH ||
      (placing->proof.kind == NA_PROOF_FORMULA && area <= LARGEST_RECHECKED))
    AWAIT(seek_witnesses(self));
  while (placing->proof.layout && self->witnesses.length < placing->added && !failed(ctx)) {
    push_entry(self, &self->witnesses, placing->proof.layout(placing, 0, self->witnesses.length),
               0);
    PAUSE(40);
  }
  if (placing->proof.layout && area <= LARGEST_DRAWN) AWAIT(want_needs(self->fewest));
  AWAIT(sort_entries(self, &self->witnesses));
  if (self->witnesses.length == placing->added) {
    placing->proof.kind = NA_PROOF_WITNESSES;
    output_witnesses(self, task);
  }
  text_format(task->formula, MESSAGE_BYTES, "%s", placing->proof.formula);
  task->figures[NA_FIGURE_PROOF] = placing->proof.kind;
  END;
}
