/* Sorting by small labels. */
#pragma once

#include "base/lists.h"
#include "base/resume.h"

/* Resumable: sorts 0 .. items - 1 into `count` lists by label, keeping their order. Label -1 is
 * left out. The lists belong to `owner`. */
bool lists_by_label(const void *owner, Lists *lists, const int32_t *labels, int32_t items,
                    int32_t count);
