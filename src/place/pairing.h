/* The rows and columns that given rooks have taken. */
#pragma once

#include "place/placing.h"

typedef struct TakenLines {
  Entries rows, cols; /* sorted */
} TakenLines;

/* Resumable. The problem must be plain rooks, with no conflict. */
bool find_taken_lines(TakenLines *taken, const Problem *problem);
