#include "search/quota.h"

/* Hoare's selection: puts the `rank` highest first, and gives the lowest of them. */
static int64_t select_highest(int64_t *items, int32_t count, int32_t rank) {
  for (int32_t first = 0, last = count - 1; first < last;) {
    int64_t pivot = items[first + (last - first) / 2];
    int32_t left = first;
    int32_t right = last;
    while (left <= right) {
      while (items[left] > pivot) left++;
      while (items[right] < pivot) right--;
      if (left > right) break;
      SWAP(int64_t, items[left], items[right]);
      left++;
      right--;
    }
    if (right < rank - 1) first = left;
    if (left > rank - 1) last = right;
  }
  return items[rank - 1];
}

typedef struct {
  int64_t gains;      /* the sum of the highest */
  int64_t last_gain;  /* the lowest of those */
  int64_t least_loss; /* that so many variables can have between them */
} Outlook;

static Outlook look_ahead(const Node *node, int32_t left) {
  Prospect *prospects = node->workspace->prospects;
  int64_t *ranked = node->workspace->ranked;
  Outlook outlook = {0};
  int32_t count = 0;
  int64_t losses = 0;
  FOR_EACH (variable, node->variables) {
    prospects[variable] = prospect_of(node->position, variable);
    ranked[count++] = prospects[variable].gain;
    losses += prospects[variable].loss;
    context_of(node)->work += 20 + list_at(node->position->adjacent, variable).length;
  }
  outlook.last_gain = select_highest(ranked, count, left);
  for (int32_t i = 0; i < left; i++) outlook.gains += ranked[i];
  if (!losses) return outlook;
  for (int32_t i = 0; i < count; i++) ranked[i] = -prospects[node->variables.at[i]].loss;
  outlook.least_loss = -select_highest(ranked, count, left);
  return outlook;
}

/* The bound if a variable with this prospect is among those taken. */
static int64_t bound_with(Outlook outlook, Prospect prospect) {
  return outlook.gains - MAX(0, outlook.last_gain - prospect.gain) -
         MAX(outlook.least_loss, prospect.loss);
}

/* A need is met for certain if fewer than `left` variables pass it by. Says whether any was. */
static bool meet_certain_needs(Node *node, int32_t left) {
  Position *position = node->position;
  Span needs = {node->living.at + node->variables.length,
                node->living.length - node->variables.length};
  int32_t before = position->struck_count;
  FOR_EACH (need, needs) {
    if (node->variables.length - position->degree[need] >= left) continue;
    position->value += position->instance->reward[need];
    strike_vertex(position, need);
  }
  return position->struck_count > before;
}

bool bound_by_quota(Node *node) {
  Position *position = node->position;
  int32_t left = quota_left(position);
  if (!left) record_solution(node, (Span){0});
  if (left <= 0 || left > node->variables.length) {
    close_node(node);
    return false;
  }
  if (meet_certain_needs(node, left)) return false;
  Outlook outlook = look_ahead(node, left);
  limit_node(node, outlook.gains - outlook.least_loss);
  if (!is_open(node)) return false;
  int32_t before = position->struck_count;
  FOR_EACH (variable, node->variables)
    if (bound_with(outlook, node->workspace->prospects[variable]) <= node->to_beat)
      strike_vertex(position, variable);
  return position->struck_count == before;
}
