/* Sorting by small labels. */
#pragma once

#include "base/lists.h"
#include "base/resume.h"

/* Resumable: sorts 0 .. items - 1 into `count` lists by label, keeping their order. Label -1 is
 * left out. The lists belong to `owner`. */
bool lists_by_label(const void *owner, Lists *lists, const int32_t *labels, int32_t items,
                    int32_t count);

/* Resumable: the neighbours of `lists->count` vertices, where edge i joins from[i] and to[i]. */
bool lists_of_edges(const void *owner, Lists *lists, const int32_t *from, const int32_t *to,
                    int32_t edges);

/* A graph's vertices, dealt into components. A block from NEW. */
typedef struct {
  int32_t *label; /* each vertex's component, or -1 if it is in none */
  Lists members;  /* each in rising order */
  int32_t *local; /* each vertex's place in its component, or -1 */
} Components;

/* Resumable: fills `members` and `local` from `label`. */
bool number_components(Components *components, int32_t vertices, int32_t count);
