/* The counted allocator. Every block has an owner, which is another block, and releasing a block
 * releases all that it owns. So a job that fails or is dropped halfway leaks nothing, and no
 * function needs a clean-up path.
 *
 * A failed allocation fails the job and gives NULL, as does every later one. Allocate all that a
 * phase needs, then test `failed` once. */
#pragma once

#include <stdalign.h>

#include "base/context.h"
#include "base/lists.h"

#define MEMORY_CEILING ((size_t)1 << 30)

/* Stands just before each block. */
typedef struct Header {
  alignas(max_align_t) Context *ctx;
  struct Header *first_owned, *first_frame;
  struct Header *next;
  struct Header **link;  /* the pointer that leads here */
  const char *frame_key; /* NULL unless it is a frame */
  uint32_t bytes;
  int32_t resume; /* the line at which a resumable function on this block has paused, or 0 */
} Header;

static inline Header *header_of(const void *block) { return (Header *)block - 1; }
static inline Context *context_of(const void *block) { return header_of(block)->ctx; }

/* Zeroed room for `count` items. `owner` may be the NULL of an earlier failure. */
#define NEW(owner, Type, count) ((Type *)allocate(owner, count, sizeof(Type)))
void *allocate(const void *owner, int64_t count, size_t size);

/* A block with no owner. It must start with its Context. */
void *allocate_root(size_t size);

void release(void *block);

/* Gives a block another owner. */
void hand_over(void *block, const void *owner);

/* For resume.h: the host's frame with this key, which is made if it is not there. */
void *frame_on(const void *host, const char *key, size_t size);

/* For resume.h: releases a frame, and leaves any other block ready to run again from the top. False
 * if the job has failed. */
bool finish_call(void *self);

/* Gives up the resumable functions that have frames on this block. */
void abandon_calls(const void *host);

/* `count` int32s, each -1. */
int32_t *new_unset(const void *owner, int64_t count);

/* The numbers from 0 to `count` - 1. `at` is NULL if memory has run out. */
Span new_range(const void *owner, int32_t count);

/* A growing array, empty when zeroed. After a failed allocation it stops growing. */
#define VECTOR(Type)                                                                               \
  struct {                                                                                         \
    Type *at;                                                                                      \
    int32_t length;                                                                                \
    int32_t room;                                                                                  \
  }

typedef VECTOR(int32_t) Ints;
typedef VECTOR(char) Chars;

static inline Span span_of(Ints list) { return (Span){list.at, list.length}; }

/* For a list that is known to have room. */
static inline void append(Ints *list, int32_t item) { list->at[list->length++] = item; }

/* For a list in which each item's index is kept in `place`, so that it can leave at once. */
static inline void enter(Ints *list, int32_t *place, int32_t item) {
  place[item] = list->length;
  append(list, item);
}

static inline void leave(Ints *list, int32_t *place, int32_t item) {
  ASSERT(list->at[place[item]] == item);
  int32_t last = list->at[--list->length];
  list->at[place[item]] = last;
  place[last] = place[item];
  place[item] = -1;
}

/* Makes room for `wanted` items in all, and says whether it could. */
#define RESERVE(owner, vector, wanted)                                                             \
  ((wanted) <= (vector).room ||                                                                    \
   ((vector).at = regrow(owner, (vector).at, &(vector).room, wanted, sizeof *(vector).at),         \
    (wanted) <= (vector).room))

#define PUSH(owner, vector, item)                                                                  \
  (RESERVE(owner, vector, (vector).length + 1) ? (void)((vector).at[(vector).length++] = (item))   \
                                               : (void)0)

void *regrow(const void *owner, void *items, int32_t *room, int64_t wanted, size_t size);

void push_int(const void *owner, Ints *list, int32_t item);
