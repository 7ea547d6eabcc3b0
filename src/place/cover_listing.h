/* Lists covers in lexicographic order, one at a time. It takes or strikes each set in turn, and
 * asks branch and bound whether the choices so far can still be completed. A known completion
 * spares the question for as long as they agree with it. */
#pragma once

#include "model/lister.h"
#include "model/problem.h"

/* `size` is a number of pieces or NA_ADD_ANY. NULL if memory has run out. */
Lister *new_cover_lister(const void *owner, const Problem *problem, int64_t size);
