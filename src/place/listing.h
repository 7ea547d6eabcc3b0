/* Listers of the packings and of the covers with a given number of pieces. */
#pragma once

#include "model/lister.h"
#include "place/placing.h"

/* `known`, if not NULL, holds an arrangement of that size. NULL if memory has run out. */
Lister *new_packing_lister(const void *owner, const Graph *graph, int64_t size,
                           const Placing *known);

/* `size` is a number of pieces or NA_ADD_ANY. NULL if memory has run out. */
Lister *new_cover_lister(const void *owner, const Problem *problem, int64_t size);
