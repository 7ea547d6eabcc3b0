/* The arrangements of rooks and bishops that a symmetry fixes, as matchings of the orbits of lines.
 * This extends the rule for a Ferrers board to threshold graphs.
 *
 * Nodes take their turns from the least linked. The pool holds the nodes that those so far could
 * have been matched with. If each node is linked alike to the whole pool, it matters only how
 * many of the pool are used, and not which. When no node outside is linked to it, the pool is
 * matched within itself and emptied. Links that are not alike end the attempt. */
#include "count/counting.h"
#include "graph/line_orbits.h"

typedef enum { FAR, NEAR_POOL, IN_POOL, DONE } Stand;

typedef struct {
  LineOrbits *orbits;
  uint8_t *stand; /* of each node */
  Ints pool;
  Tally *by_used; /* for each number of the pool's nodes that are used; `ways` is NULL for none */
  int32_t most, item, node, used;
  Link link, loop;
} FixedLines;

/* -1 if the pool has no neighbour or, when it is empty, if no link is left. */
static int32_t next_node(const FixedLines *self) {
  const int32_t *degree = self->orbits->degree;
  Stand wanted = self->pool.length ? NEAR_POOL : FAR;
  int32_t next = -1;
  for (int32_t node = 0; node < self->orbits->nodes; node++)
    if (self->stand[node] == wanted && degree[node] && (next < 0 || degree[node] < degree[next]))
      next = node;
  return next;
}

static void join_pool(FixedLines *self, int32_t node) {
  push_int(self, &self->pool, node);
  self->stand[node] = IN_POOL;
  for (int32_t other = 0; other < self->orbits->nodes; other++)
    if (self->stand[other] == FAR && link_between(self->orbits, node, other)->ways)
      self->stand[other] = NEAR_POOL;
  context_of(self)->work += self->orbits->nodes;
}

static bool is_like(const Link *link, Link model) {
  return link->ways == model.ways && link->pieces == model.pieces;
}

/* Pools the node's neighbours, and says whether it is linked alike to the whole pool. */
static bool open_node(FixedLines *self, int32_t node) {
  self->stand[node] = DONE;
  for (int32_t other = 0; other < self->orbits->nodes; other++)
    if (self->stand[other] < IN_POOL && link_between(self->orbits, node, other)->ways)
      join_pool(self, other);
  bool is_alike = self->pool.length > 0;
  if (is_alike) self->link = *link_between(self->orbits, node, self->pool.at[0]);
  for (int32_t i = 0; i < self->pool.length; i++)
    is_alike &= is_like(link_between(self->orbits, node, self->pool.at[i]), self->link);
  return is_alike;
}

/* Whether the pool's nodes are all linked alike, and have the same loops. */
static bool close_pool(FixedLines *self) {
  Span pool = span_of(self->pool);
  self->loop = *link_between(self->orbits, pool.at[0], pool.at[0]);
  self->link = *link_between(self->orbits, pool.at[0], pool.at[pool.length - 1]);
  bool is_alike = true;
  FOR_EACH (node, pool) {
    self->stand[node] = DONE;
    FOR_EACH (other, pool)
      is_alike &=
          is_like(link_between(self->orbits, node, other), node == other ? self->loop : self->link);
  }
  return is_alike;
}

/* Extends the matchings at the present number by one of so many such links, which uses more nodes.
 */
static void extend(FixedLines *self, Link link, int32_t choices, int32_t more_used) {
  Tally from = self->by_used[self->used];
  Tally *to = &self->by_used[self->used + more_used];
  if (!from.ways || !link.ways || !choices) return;
  if (!to->ways) *to = new_tally(self, 0, self->most);
  from.fewest += link.pieces;
  from.most += link.pieces;
  if (to->ways) add_tally(to, &from, link.ways * choices);
  context_of(self)->work += 2 * (int64_t)self->most;
}

/* One more of the pool's nodes stays empty, takes a loop, or is matched with another. */
static void match_in_pool(FixedLines *self) {
  extend(self, (Link){.ways = 1}, 1, 1);
  extend(self, self->loop, 1, 1);
  extend(self, self->link, self->pool.length - self->used - 1, 2);
  release(self->by_used[self->used].ways);
  self->by_used[self->used].ways = NULL;
}

bool count_matchings(Component *component) {
  FRAME(FixedLines, component);
  BEGIN;
  if (component->symmetry && uses(ctx, NA_SHORTCUT_FERRERS))
    self->orbits = new_line_orbits(self, component->graph, component->symmetry);
  if (!self->orbits) FINISH;
  for (; self->item < component->members.length; self->item++) {
    link_orbit(self->orbits, self->item);
    PAUSE(100);
  }
  self->most = MIN(component->tally.most, self->orbits->nodes / 2);
  self->stand = NEW(self, uint8_t, self->orbits->nodes);
  self->by_used = NEW(self, Tally, self->orbits->nodes + 2);
  RETURN_IF_FAILED;
  self->by_used[0] = new_tally(self, 0, self->most);
  RETURN_IF_FAILED;
  natural_set(self->by_used->ways, self->by_used->ways, 1);

  for (self->node = next_node(self); !failed(ctx) && (self->node >= 0 || self->pool.length);
       self->node = next_node(self)) {
    if (self->node < 0) {
      if (!close_pool(self)) FINISH;
      for (self->used = 0; self->used < self->pool.length; self->used++) {
        match_in_pool(self);
        PAUSE(self->pool.length);
      }
      self->by_used[0] = self->by_used[self->used];
      self->by_used[self->used].ways = NULL;
      self->pool.length = 0;
    } else if (link_between(self->orbits, self->node, self->node)->ways) {
      join_pool(self, self->node);
    } else {
      if (!open_node(self, self->node)) FINISH;
      for (self->used = self->pool.length - 1; self->used >= 0; self->used--) {
        extend(self, self->link, self->pool.length - self->used, 1);
        PAUSE(5);
      }
    }
    PAUSE(2 * (int64_t)self->orbits->nodes);
  }
  RETURN_IF_FAILED;
  add_tally(&component->tally, self->by_used, 1);
  component->method = "ferrers";
  END;
}
