#include "base/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

typedef struct Block {
  alignas(max_align_t) Context *ctx;
  struct Block *first_owned;
  struct Block *next;
  struct Block **link; /* the pointer that leads here */
  size_t bytes;
} Block;

static Block *header_of(const void *block) { return (Block *)block - 1; }

Context *context_of(const void *block) { return header_of(block)->ctx; }

void *allocate_root(size_t size) {
  Block *block = calloc(1, sizeof(Block) + size);
  if (!block) return NULL;
  block->ctx = (Context *)(block + 1);
  block->ctx->bytes = block->bytes = sizeof(Block) + size;
  return block + 1;
}

void *allocate(const void *owner, int64_t count, size_t size) {
  if (!owner || failed(context_of(owner))) return NULL;
  Block *parent = header_of(owner);
  Context *ctx = parent->ctx;
  bool refused = ctx->allocations_to_failure && --ctx->allocations_to_failure == 0;
  bool fits = (uint64_t)count <= MEMORY_CEILING &&
              (uint64_t)count * size + sizeof(Block) + ctx->bytes <= MEMORY_CEILING;
  size_t bytes = sizeof(Block) + (size_t)count * size;
  Block *block = fits && !refused ? calloc(1, bytes) : NULL;
  if (!block) {
    fail(ctx, NA_STATUS_LIMIT,
         fits ? "The solver ran out of memory."
              : "This needs more than the limit of 1 GiB of memory.");
    return NULL;
  }
  *block = (Block){ctx, NULL, parent->first_owned, &parent->first_owned, bytes};
  if (block->next) block->next->link = &block->next;
  parent->first_owned = block;
  ctx->bytes += bytes;
  ctx->work += 40 + count; /* not by bytes, which differ between 32-bit and 64-bit builds */
  return block + 1;
}

void *allocate_state(const void *owner, size_t size) {
  if (!owner) return NULL;
  int64_t work = context_of(owner)->work;
  void *state = allocate(owner, 1, size);
  context_of(owner)->work = work;
  return state;
}

static void free_tree(Block *block) {
  for (Block *owned = block->first_owned, *next; owned; owned = next) {
    next = owned->next;
    free_tree(owned);
  }
  block->ctx->bytes -= block->bytes;
  free(block);
}

void release(void *block) {
  if (!block) return;
  Block *header = header_of(block);
  if (header->link) *header->link = header->next;
  if (header->next) header->next->link = header->link;
  free_tree(header);
}

int32_t *new_unset(const void *owner, int64_t count) {
  int32_t *items = NEW(owner, int32_t, count);
  if (items) memset(items, 0xFF, (size_t)count * sizeof *items);
  return items;
}

void *regrow(const void *owner, void *items, int32_t *room, int64_t wanted, size_t size) {
  int64_t count = MAX(wanted, *room + (int64_t)*room / 2 + 16);
  void *larger = allocate(owner, count, size);
  if (!larger) return items;
  if (items) memcpy(larger, items, (size_t)*room * size);
  release(items);
  *room = (int32_t)count;
  return larger;
}

void push_int(const void *owner, Ints *list, int32_t item) { PUSH(owner, *list, item); }
