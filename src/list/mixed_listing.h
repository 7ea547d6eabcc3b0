/* Lists the arrangements of a mixed set, by square and then by kind. It tries each piece in that
 * order, and keeps it if the search can complete it on the later squares. */
#pragma once

#include "graph/kinds.h"
#include "model/lister.h"

/* A vertex is a cell times the number of kinds, plus a kind. NULL if the job has failed. */
Lister *new_mixed_lister(const void *owner, const Kinds *kinds);
