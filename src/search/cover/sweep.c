#include "search/cover/sweep.h"

#include "search/fractional.h"

enum { MOST_BUDGETED = 100000 }; /* sets */

static int32_t worth_of(const SetSystem *system, const int32_t *dual, int32_t need) {
  return dual[need - system->sets] / (ONE >> WORTH_BITS);
}

/* How far the set's needs are worth more than the one piece that it takes. */
static int32_t excess_of(const SetSystem *system, const int32_t *dual, int32_t set) {
  int32_t load = 0;
  FOR_EACH (need, list_at(&system->adjacent, set)) load += worth_of(system, dual, need);
  return MAX(0, load - (1 << WORTH_BITS));
}

/* The pieces still to come are at least the worth of the bare needs, less the later excesses. */
static Budget *plan_budgets(const void *owner, const SetSystem *system, int32_t most,
                            const int32_t *dual, const Stop *stops, const Word *bit_of) {
  Budget *budgets = NEW(owner, Budget, system->sets);
  Budget now = {most << WORTH_BITS, {0}};
  for (int32_t vertex = 0; vertex < system->adjacent.count; vertex++)
    now.allowance +=
        vertex < system->sets ? excess_of(system, dual, vertex) : -worth_of(system, dual, vertex);
  for (int32_t set = 0; budgets && set < system->sets; budgets[set++] = now) {
    now.allowance -= excess_of(system, dual, set);
    FOR_EACH (need, list_at(&system->adjacent, set)) {
      now.worth[lowest_bit(bit_of[need])] = (int16_t)worth_of(system, dual, need);
      if (!(stops[set].expires & bit_of[need])) continue;
      now.allowance += worth_of(system, dual, need);
      now.worth[lowest_bit(bit_of[need])] = 0;
    }
  }
  return budgets;
}

static Stop plan_stop(const SetSystem *system, int32_t set, Word *bit_of, BitPool *bits) {
  Stop stop = {.needs = bit_of[set], .pieces = 1, .room = system->sets - 1 - set};
  FOR_EACH (need, list_at(&system->adjacent, set)) {
    Span sets = list_at(&system->adjacent, need);
    if (!bit_of[need]) bit_of[need] = claim_bit(bits);
    stop.sets |= bit_of[need];
    if (sets.at[sets.length - 1] == set) stop.requires |= bit_of[need];
  }
  FOR_EACH (rival, conflicts_of(system, set)) {
    if (rival > set && !bit_of[rival]) bit_of[rival] = claim_bit(bits);
    if (rival > set) stop.sets |= bit_of[rival];
  }
  stop.expires = stop.needs | stop.requires;
  bits->in_use &= ~stop.expires;
  return stop;
}

Course course_of_cover(const void *owner, const SetSystem *system, int32_t most,
                       const int32_t *dual) {
  Stop *stops = NEW(owner, Stop, system->sets);
  Word *bit_of = NEW(owner, Word, system->adjacent.count);
  BitPool bits = {0};
  if (!bit_of) return (Course){0};
  for (int32_t set = 0; set < system->sets && !bits.overflowed; set++)
    stops[set] = plan_stop(system, set, bit_of, &bits);
  if (bits.overflowed) return (Course){0};
  bool has_budgets = dual && system->sets <= MOST_BUDGETED;
  return (Course){.stops = stops,
                  .budgets =
                      has_budgets ? plan_budgets(owner, system, most, dual, stops, bit_of) : NULL,
                  .length = system->sets,
                  .most = most};
}
