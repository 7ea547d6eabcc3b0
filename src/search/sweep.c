#include "search/sweep.h"

Course course_of_graph(const void *owner, const Lists *adjacent, const int32_t *order,
                       int32_t widest) {
  int32_t count = adjacent->count;
  Stop *stops = NEW(owner, Stop, count);
  Word *bit_of = NEW(owner, Word, count);
  bool *is_passed = NEW(owner, bool, count);
  BitPool bits = {0};
  if (!is_passed) return (Course){0};
  for (int32_t place = 0; place < count; place++) {
    int32_t vertex = order[place];
    Stop *stop = &stops[place];
    *stop = (Stop){.needs = bit_of[vertex], .expires = bit_of[vertex], .pieces = 1, .room = count};
    is_passed[vertex] = true;
    FOR_EACH (other, list_at(adjacent, vertex)) {
      if (is_passed[other]) continue;
      if (!bit_of[other]) bit_of[other] = claim_bit(&bits);
      stop->sets |= bit_of[other];
    }
    if (bits.overflowed || bit_count(bits.in_use) > widest) return (Course){0};
    bits.in_use &= ~stop->expires;
  }
  return (Course){
      .stops = stops, .length = count, .most = count, .sizes = LARGEST_ONLY, .traces = true};
}
