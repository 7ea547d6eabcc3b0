/* The rows and columns that given rooks have taken. */
#pragma once

#include "place/placing.h"

typedef struct TakenLines {
  Entries rows, cols; /* sorted */
} TakenLines;

/* Resumable. The problem must be plain rooks, with no conflict. */
bool find_taken_lines(TakenLines *taken, const Problem *problem);

/* The n-th line, from 0, that is not taken. */
int32_t nth_free_line(const Entries *taken, int64_t n);
