/* The heaviest set of items of which no two share a row or a column: the assignment problem. Each
 * row in turn takes a column by the shortest augmenting path, which Dijkstra's method finds with
 * prices on the columns (Jonker and Volgenant, 1987). A row that goes without sits on the bench,
 * which is one more column, with room for many. */
#pragma once

#include "base/lists.h"
#include "base/resume.h"

typedef struct {
  int32_t items;
  const Partition *rows, *columns;
  const int32_t *weight;
  int32_t quota; /* exactly so many items are wanted, or with 0 any number */
} Assignment;

/* Resumable: sets `is_taken`, which is a block of falses. It stays so if the quota cannot be met.
 */
bool find_assignment(bool *is_taken, Assignment problem);
