/* Sorting by small labels. */
#pragma once

#include "base/lists.h"
#include "base/resume.h"

typedef struct Labelling Labelling;

/* Resumable: sorts 0 .. items - 1 into `count` lists by label, keeping their order. Label -1 is
 * left out. `*state` is NULL before and after, and the lists belong to `owner`. */
bool lists_by_label(const void *owner, Labelling **state, Lists *lists, const int32_t *labels,
                    int32_t items, int32_t count);
