#include "model/regions.h"

typedef struct {
  int32_t read, kept;
} RegionReading;

static bool read_square(Regions *regions, Board board, const int32_t *triple, int32_t length) {
  Square square = square_at(triple[0], triple[1]);
  if (!on_board(board, triple[0], triple[1]))
    return fail(context_of(regions), NA_STATUS_INVALID,
                SAY(REGION_OFF_BOARD, square, board.rows, board.cols));
  if (triple[2] < 0 || triple[2] >= length)
    return fail(context_of(regions), NA_STATUS_INVALID, SAY(NO_REGION, square, triple[2]));
  regions->squares.at[regions->squares.length++] = (Entry){square, triple[2]};
  regions->count = MAX(regions->count, triple[2] + 1);
  return true;
}

/* Keeps a sorted square, unless its own region has listed it already. */
static bool keep_square(RegionReading *self, Regions *regions) {
  Entry *squares = regions->squares.at;
  Entry next = squares[self->read];
  if (!self->kept || squares[self->kept - 1].key != next.key) squares[self->kept++] = next;
  return squares[self->kept - 1].value == next.value ||
         fail(context_of(regions), NA_STATUS_INVALID, SAY(TWO_REGIONS, next.key));
}

bool regions_read(Regions *regions, Board board, RegionList list) {
  if (!list.length) return true;
  FRAME(RegionReading, regions);
  BEGIN;
  if (!RESERVE(regions, regions->squares, list.length)) return false;
  for (self->read = 0; self->read < list.length; self->read++) {
    if (!read_square(regions, board, list.triples + 3 * (size_t)self->read, list.length))
      return false;
    PAUSE(4);
  }
  AWAIT(sort_entries(regions, &regions->squares));
  for (self->read = 0; self->read < list.length; self->read++) {
    if (!keep_square(self, regions)) return false;
    PAUSE(4);
  }
  regions->squares.length = self->kept;
  END;
}

int32_t region_at(const Regions *regions, Square square) {
  const Entry *found = find_entry(&regions->squares, square);
  return found ? found->value : -1;
}
