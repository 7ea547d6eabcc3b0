#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void *allocate_root(size_t size) {
  Header *block = calloc(1, sizeof(Header) + size);
  if (!block) return NULL;
  block->ctx = (Context *)(block + 1);
  block->bytes = (uint32_t)(sizeof(Header) + size);
  block->ctx->bytes = block->bytes;
  return block + 1;
}

static void link_first(Header *block, Header **list) {
  block->next = *list;
  block->link = list;
  if (block->next) block->next->link = &block->next;
  *list = block;
}

static void unlink_block(Header *block) {
  if (block->link) *block->link = block->next;
  if (block->next) block->next->link = block->link;
}

static void *allocate_in(Context *ctx, Header **list, int64_t count, size_t size) {
  if (failed(ctx)) return NULL;
  bool refused = ctx->allocations_to_failure == 1;
  if (ctx->allocations_to_failure) ctx->allocations_to_failure--;
  bool fits = (uint64_t)count <= MEMORY_CEILING &&
              (uint64_t)count * size + sizeof(Header) + ctx->bytes <= MEMORY_CEILING;
  size_t bytes = sizeof(Header) + (size_t)count * size;
  Header *block = fits && !refused ? calloc(1, bytes) : NULL;
  if (!block) {
    fail(ctx, NA_STATUS_LIMIT, fits ? SAY(NO_MEMORY) : SAY(PAST_MEMORY));
    return NULL;
  }
  *block = (Header){.ctx = ctx, .bytes = (uint32_t)bytes};
  link_first(block, list);
  ctx->bytes += bytes;
  return block + 1;
}

void *allocate(const void *owner, int64_t count, size_t size) {
  void *block =
      owner ? allocate_in(context_of(owner), &header_of(owner)->first_owned, count, size) : NULL;
  /* Not by bytes, which differ between 32-bit and 64-bit builds. */
  if (block) context_of(block)->work += 40 + count;
  return block;
}

void *frame_on(const void *host, const char *key, size_t size) {
  if (!host) return NULL;
  for (Header *frame = header_of(host)->first_frame; frame; frame = frame->next)
    if (frame->frame_key == key) return frame + 1;
  void *frame = allocate_in(context_of(host), &header_of(host)->first_frame, 1, size);
  if (frame) header_of(frame)->frame_key = key;
  return frame;
}

bool finish_call(void *self) {
  Context *ctx = context_of(self);
  header_of(self)->resume = 0;
  if (header_of(self)->frame_key) release(self);
  return !failed(ctx);
}

static void release_all(Header *first) {
  for (Header *block = first, *next; block; block = next) {
    next = block->next;
    release(block + 1);
  }
}

void abandon_calls(const void *host) { release_all(header_of(host)->first_frame); }

void release(void *block) {
  if (!block) return;
  Header *header = header_of(block);
  abandon_calls(block);
  release_all(header->first_owned);
  unlink_block(header);
  ASSERT(header->ctx->bytes >= header->bytes);
  header->ctx->bytes -= header->bytes;
  free(header);
}

void hand_over(void *block, const void *owner) {
  unlink_block(header_of(block));
  link_first(header_of(block), &header_of(owner)->first_owned);
}

int32_t *new_unset(const void *owner, int64_t count) {
  int32_t *items = NEW(owner, int32_t, count);
  if (items) memset(items, 0xFF, (size_t)count * sizeof *items);
  return items;
}

Span new_range(const void *owner, int32_t count) {
  int32_t *items = NEW(owner, int32_t, count);
  for (int32_t i = 0; items && i < count; i++) items[i] = i;
  return (Span){items, count};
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
