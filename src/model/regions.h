/* Regions: sets of squares that each hold at most one piece. They do not overlap, and change no
 * attack. */
#pragma once

#include "base/sort.h"
#include "model/board.h"

/* As the caller wrote them: see NA_INPUT_REGIONS. */
typedef struct {
  const int32_t *triples;
  int32_t length;
} RegionList;

typedef struct {
  Entries squares; /* each once and in order; the value is its region */
  int32_t count;   /* every region is below this */
} Regions;

/* Resumable: fills a new Regions. */
bool regions_read(Regions *regions, Board board, RegionList list);

/* The square's region, or -1. */
int32_t region_at(const Regions *regions, Square square);
