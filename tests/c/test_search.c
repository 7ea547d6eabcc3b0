/* The shared search against brute force, on small random instances of each kind, with and without
 * weights and a quota, and with random shortcuts switched off. */
#include "base/numbers.h"
#include "harness.h"
#include "search/scheduler.h"

enum { TRIALS = 15000, MOST_VARIABLES = 13, MOST_NEEDS = 14 };

typedef struct {
  Context context;
  Instance instance;
  int32_t weight[MOST_VARIABLES + MOST_NEEDS]; /* and then each need's reward */
  uint32_t rivals[MOST_VARIABLES];             /* for each variable, as bits */
  uint32_t meeting[MOST_NEEDS];                /* for each need, its variables */
  int32_t needs;
  const Techniques *techniques;
} Trial;

static bool is_adjacent(const Trial *trial, int32_t a, int32_t b) {
  int32_t variables = trial->instance.variables;
  if (!has_needs(&trial->instance)) return trial->rivals[a] >> b & 1;
  return (a < variables) != (b < variables) &&
         trial->meeting[MAX(a, b) - variables] >> MIN(a, b) & 1;
}

static bool is_rival(const Trial *trial, int32_t a, int32_t b) { return trial->rivals[a] >> b & 1; }

static Lists lists_of(Trial *trial, int32_t count,
                      bool (*are_joined)(const Trial *, int32_t, int32_t)) {
  Lists lists = {count, NEW(trial, int32_t, count + 1), NEW(trial, int32_t, count * count)};
  for (int32_t a = 0; a < count; a++) {
    lists.first[a + 1] = lists.first[a];
    for (int32_t b = 0; b < count; b++)
      if (are_joined(trial, a, b)) lists.items[lists.first[a + 1]++] = b;
  }
  return lists;
}

static Trial *new_trial(Random *random) {
  static const int32_t HEAVIEST_OF[] = {1, 3, 1000, HEAVIEST_SET};
  Trial *trial = allocate_root(sizeof(Trial));
  Instance *instance = &trial->instance;
  int32_t variables = 1 + random_below(random, MOST_VARIABLES);
  int32_t heaviest = HEAVIEST_OF[random_below(random, LENGTH(HEAVIEST_OF))];
  int32_t density = 1 + random_below(random, 5);
  *instance =
      (Instance){.sense = random_below(random, 2) ? PACKING : COVERING, .variables = variables};
  trial->context.pause_at = INT64_MAX;
  trial->context.without = random_below(random, 3) ? (uint32_t)random_below(random, 1 << 20) : 0;
  if (instance->sense == PACKING && random_below(random, 3)) {
    heaviest = random_below(random, 3) ? heaviest : NA_MOST_VALUE;
    instance->quota = random_below(random, 3) ? 1 + random_below(random, MIN(variables, 7)) : 0;
    instance->reward = instance->quota && random_below(random, 2) ? trial->weight : NULL;
  }
  trial->needs = has_needs(instance) ? random_below(random, MOST_NEEDS + 1) : 0;
  bool has_rivals = !has_needs(instance) || random_below(random, 2);
  int32_t lightest = instance->quota ? 1 - heaviest / 3 : 1;
  for (int32_t a = 0; a < variables + trial->needs; a++)
    trial->weight[a] = lightest + random_below(random, heaviest);
  for (int32_t a = 0; a < variables; a++) {
    for (int32_t need = 0; need < trial->needs; need++)
      trial->meeting[need] |= (uint32_t)(random_below(random, 8) < density) << a;
    for (int32_t b = 0; has_rivals && b < a; b++) {
      if (random_below(random, has_needs(instance) ? 30 : 10) >= density) continue;
      trial->rivals[a] |= 1U << b;
      trial->rivals[b] |= 1U << a;
    }
  }
  instance->adjacent = lists_of(trial, variables + trial->needs, is_adjacent);
  if (has_needs(instance) && has_rivals) instance->conflicts = lists_of(trial, variables, is_rival);
  if (heaviest > 1 || instance->quota) instance->weight = trial->weight;
  trial->techniques = instance->weight ? &WEIGHTED_TECHNIQUES : &PACKING_TECHNIQUES;
  if (has_needs(instance))
    trial->techniques = instance->reward ? &SCORING_TECHNIQUES : &COVERING_TECHNIQUES;
  return trial;
}

/* -UNBOUNDED if these variables are no solution. */
static int64_t value_of_bits(const Trial *trial, uint32_t taken) {
  int64_t weight = 0;
  const Instance *instance = &trial->instance;
  if (instance->quota && __builtin_popcount(taken) != instance->quota) return -UNBOUNDED;
  for (int32_t need = 0; need < trial->needs; need++) {
    bool is_met = trial->meeting[need] & taken;
    if (instance->reward) weight += is_met * instance->reward[instance->variables + need];
    else if (!is_met) return -UNBOUNDED;
  }
  for (int32_t a = 0; a < trial->instance.variables; a++) {
    if (!(taken >> a & 1)) continue;
    if (trial->rivals[a] & taken) return -UNBOUNDED;
    weight += trial->weight[a];
  }
  return trial->instance.sense * weight;
}

static void finds_the_best(Trial *trial) {
  const Instance *instance = &trial->instance;
  int64_t best = -UNBOUNDED;
  for (uint32_t taken = 0; taken < 1U << instance->variables; taken++)
    best = MAX(best, value_of_bits(trial, taken));

  int64_t nodes = 0;
  Scheduler *scheduler = new_scheduler(trial, instance, trial->techniques, (Structure){0}, &nodes);
  Standing standing;
  do {
    EXPECT(advance_search(scheduler, -UNBOUNDED, UNBOUNDED));
    standing = standing_of(scheduler);
    EXPECT(standing.value <= best && best <= standing.bound);
  } while (standing.value < standing.bound);

  uint32_t found = 0;
  for (int32_t a = 0; a < instance->variables; a++)
    found |= (uint32_t)best_solution(scheduler)[a] << a;
  EXPECT(best == -UNBOUNDED || value_of_bits(trial, found) == best);
}

int main(void) {
  Random random = 1;
  for (int32_t i = 0; i < TRIALS; i++) {
    Trial *trial = new_trial(&random);
    finds_the_best(trial);
    release(trial);
  }
  return 0;
}
