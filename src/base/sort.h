/* A stable radix sort that can pause, and searching in what it sorted. */
#pragma once

#include "base/resume.h"

typedef struct {
  uint64_t key;
  int32_t value;
} Entry;

typedef VECTOR(Entry) Entries;
void push_entry(const void *owner, Entries *list, uint64_t key, int32_t value);

/* Resumable: sorts the list by key. */
bool sort_entries(const void *owner, Entries *list);

/* Resumable: the same, and keeps only the first entry with each key. */
bool sort_uniquely(const void *owner, Entries *list);

/* The index of the first entry whose key is not below `key`. */
int32_t lower_bound(const Entries *sorted, uint64_t key);

/* The entry with this key, or NULL. */
const Entry *find_entry(const Entries *sorted, uint64_t key);
