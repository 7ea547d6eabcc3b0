/* The regions of a draft. They start as single squares on one background, which is solved at a
 * glance, and their borders then wander, toward even sizes and smooth edges. */
#include "puzzle/draft.h"

/* A shift is tried if its cost is below a random part of TEMPERATURE. Each side of border that it
 * adds costs 1. Going to a larger region costs up to STRONGEST_PULL, and to a smaller one gains as
 * much. More heat or more pull makes regions more ragged, and reaches a level sooner. */
enum { TEMPERATURE = 4, STRONGEST_PULL = 5, LEAST_REGION = 2 };

/* The cell on one of the four sides, or -1. */
static int32_t beside(const Draft *draft, int32_t vertex, int32_t side) {
  int32_t cols = draft->board.cols;
  int32_t other = vertex + (side & 1 ? 1 : -1) * (side & 2 ? cols : 1);
  return other >= 0 && other < draft->dense->count && (side & 2 || other / cols == vertex / cols)
             ? other
             : -1;
}

static int32_t sides_on(const Draft *draft, int32_t vertex, int32_t part) {
  int32_t count = 0;
  for (int32_t side = 0; side < 4; side++)
    count +=
        beside(draft, vertex, side) >= 0 && draft->part_of[beside(draft, vertex, side)] == part;
  return count;
}

/* Whether the region holds together without this square, which is not its piece's. */
static bool is_connected(Draft *draft, int32_t part, int32_t without) {
  Ints reached = {.at = draft->order};
  copy_set(draft->spare, set_at(draft->dense, draft->parts, part), draft->dense->words);
  clear_bit(draft->spare, without);
  clear_bit(draft->spare, draft->solution.at[part]);
  append(&reached, draft->solution.at[part]);
  for (int32_t next = 0; next < 4 * reached.length; next++) {
    int32_t other = beside(draft, reached.at[next / 4], next % 4);
    if (other < 0 || !has_bit(draft->spare, other)) continue;
    clear_bit(draft->spare, other);
    append(&reached, other);
  }
  context_of(draft)->work += 48 * reached.length;
  return !count_set(draft->spare, draft->dense->words);
}

bool lay_background(Draft *draft) {
  copy_set(draft->fresh, draft->dense->all, draft->dense->words);
  subtract(draft->fresh, draft->open, draft->dense->words);
  FOR_BITS (vertex, draft->fresh, draft->dense->words) assign(draft, vertex, 0);
  return is_connected(draft, 0, draft->solution.at[0]) && grade(draft) == NA_LEVEL_EASY;
}

bool shift_border(Draft *draft) {
  int32_t vertex = random_below(&draft->random, draft->dense->count);
  int32_t other = beside(draft, vertex, random_below(&draft->random, 4));
  int32_t from = draft->part_of[vertex];
  int32_t to = other < 0 ? from : draft->part_of[other];
  if (to == from || vertex == draft->solution.at[from] || size_of_part(draft, from) <= LEAST_REGION)
    return false;
  int32_t pull = 4 * (size_of_part(draft, to) + 1 - size_of_part(draft, from)) / draft->board.rows;
  int32_t cost = size_of_part(draft, to) < LEAST_REGION
                     ? 0
                     : MAX(-STRONGEST_PULL, MIN(STRONGEST_PULL, pull)) +
                           2 * (sides_on(draft, vertex, from) - sides_on(draft, vertex, to));
  if (cost > random_below(&draft->random, TEMPERATURE)) return false;
  if (sides_on(draft, vertex, from) > 1 && !is_connected(draft, from, vertex)) return false;
  assign(draft, vertex, to);
  if (!is_closed_again(draft, vertex)) assign(draft, vertex, from);
  return draft->part_of[vertex] == to;
}
