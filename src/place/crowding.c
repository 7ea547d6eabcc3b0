#include "place/crowding.h"

#include "place/chain.h"

enum { WORK_A_KIND = 20000000 };

typedef struct {
  int32_t kind;
  Chain *chain;
  int64_t turn_end;
  bool has_finished;
} Crowding;

static int64_t copies_including(const Kinds *kinds, const Piece *piece) {
  int64_t copies = 0;
  for (const Kind *kind = kinds->at; kind < kinds->at + kinds->count; kind++)
    if (piece_includes(kind->piece, piece)) copies += kind->copies;
  return copies;
}

bool find_crowding(const Kinds *kinds, bool *is_crowded) {
  FRAME(Crowding, kinds);
  BEGIN;
  for (; self->kind < kinds->count && !*is_crowded; self->kind++) {
    const Kind *kind = &kinds->at[self->kind];
    int64_t goal = MIN(copies_including(kinds, kind->piece), kind->graph->count + 1);
    if (!goal || !uses(ctx, NA_SHORTCUT_FORMULAS)) continue;
    self->chain = chain_for_graph(self, kind->graph, goal);
    self->turn_end = ctx->work + WORK_A_KIND;
    AWAIT_TURN(self->turn_end, self->has_finished, run_chain(self->chain));
    *is_crowded = placing_of(self->chain)->bound < placing_of(self->chain)->goal;
    release(self->chain);
  }
  END;
}
