#include "graph/assignment.h"

#include "base/labels.h"

#define FAR ((int64_t)1 << 62)

typedef struct {
  int64_t price, distance; /* the distance is FAR unless the present search has reached it */
  int32_t row;             /* that has it, or -1 */
  int32_t from_row, by_item;
} Column;

typedef struct {
  int64_t distance;
  int32_t column;
} Reached;

typedef struct {
  Assignment problem;
  Lists items_in;   /* each row */
  int32_t *item_of; /* each row's, or -1 if it is on the bench or has not had its turn */
  Column *columns;
  int32_t bench; /* the last column. With a quota it is full from the start, and stays so */
  int32_t row;   /* whose turn it is */

  VECTOR(Reached) heap;
  Ints touched;
  int32_t end; /* the nearest column with room so far, or -1 */
  int64_t end_distance;
} Assigning;

static void push_reached(Assigning *self, Reached reached) {
  if (!RESERVE(self, self->heap, self->heap.length + 1)) return;
  Reached *heap = self->heap.at;
  int32_t at = self->heap.length++;
  for (; at && heap[(at - 1) / 2].distance > reached.distance; at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = reached;
}

static Reached pop_nearest(Assigning *self) {
  Reached *heap = self->heap.at;
  Reached nearest = heap[0];
  Reached last = heap[--self->heap.length];
  int32_t at = 0;
  for (int32_t child = 1; child < self->heap.length; child = 2 * at + 1) {
    child += child + 1 < self->heap.length && heap[child + 1].distance < heap[child].distance;
    if (heap[child].distance >= last.distance) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
  return nearest;
}

static inline void reach(Assigning *self, int32_t index, int64_t paid, int32_t row, int32_t item) {
  Column *column = &self->columns[index];
  int64_t distance = paid + column->price;
  if (distance >= MIN(column->distance, self->end_distance)) return;
  if (column->distance == FAR) append(&self->touched, index);
  column->distance = distance;
  column->from_row = row;
  column->by_item = item;
  if (index == self->bench ? self->problem.quota : column->row >= 0) {
    push_reached(self, (Reached){distance, index});
    context_of(self)->work += 30;
    return;
  }
  self->end = index;
  self->end_distance = distance;
}

/* The row gives up its place, which brings the cost of the path to `paid`. Returns the work done.
 */
static int32_t move_row(Assigning *self, int32_t row, int64_t paid) {
  const int32_t *column_of = self->problem.columns->of;
  const int32_t *weight = self->problem.weight;
  Span items = list_at(&self->items_in, row);
  reach(self, self->bench, paid, row, -1);
  FOR_EACH (item, items) reach(self, column_of[item], paid - weight[item], row, item);
  return 20 + 4 * items.length;
}

/* The nearest column that is not settled yet, or -1 if none is nearer than the end. */
static int32_t settle_next(Assigning *self) {
  while (self->heap.length && self->heap.at->distance < self->end_distance) {
    Reached nearest = pop_nearest(self);
    if (nearest.distance == self->columns[nearest.column].distance) return nearest.column;
  }
  return -1;
}

/* The cost of the path once the column has been given up by a row that had this item. */
static int64_t paid_at(const Assigning *self, int32_t column, int32_t item) {
  const Column *at = &self->columns[column];
  return at->distance - at->price + (item < 0 ? 0 : self->problem.weight[item]);
}

static void augment(Assigning *self) {
  for (int32_t index = self->end, row = -1; row != self->row;) {
    Column *column = &self->columns[index];
    row = column->from_row;
    int32_t given_up = self->item_of[row];
    self->item_of[row] = column->by_item;
    column->row = row;
    index = given_up < 0 ? self->bench : self->problem.columns->of[given_up];
  }
  FOR_EACH (index, span_of(self->touched)) {
    Column *column = &self->columns[index];
    column->price += MAX(0, self->end_distance - column->distance);
    column->distance = FAR;
  }
}

typedef struct {
  int32_t column, row;
} Path;

/* Resumable: sets `end` for the present row. */
static bool find_path(Assigning *assigning) {
  FRAME(Path, assigning);
  BEGIN;
  assigning->heap.length = 0;
  assigning->touched.length = 0;
  assigning->end = -1;
  assigning->end_distance = FAR;
  PAUSE(move_row(assigning, assigning->row, 0));
  for (self->column = settle_next(assigning); self->column >= 0;
       self->column = settle_next(assigning)) {
    if (self->column != assigning->bench) {
      self->row = assigning->columns[self->column].row;
      PAUSE(move_row(assigning, self->row,
                     paid_at(assigning, self->column, assigning->item_of[self->row])));
      continue;
    }
    for (self->row = 0; self->row < assigning->row; self->row++)
      if (assigning->item_of[self->row] < 0)
        PAUSE(move_row(assigning, self->row, paid_at(assigning, self->column, -1)));
  }
  END;
}

/* With a quota, the rows that are too many start on the bench, which pays more than any item. */
static void start(Assigning *self, Assignment problem) {
  self->problem = problem;
  self->bench = problem.columns->count;
  self->item_of = new_unset(self, problem.rows->count);
  self->touched.at = NEW(self, int32_t, self->bench + 1);
  self->columns = NEW(self, Column, self->bench + 1);
  if (!self->columns) return;
  for (int32_t i = 0; i <= self->bench; i++)
    self->columns[i] = (Column){.distance = FAR, .row = -1};
  if (!problem.quota) return;
  self->row = problem.rows->count - problem.quota;
  self->columns[self->bench].price = INT32_MIN;
}

bool find_assignment(bool *is_taken, Assignment problem) {
  if (problem.quota > problem.rows->count) return true;
  FRAME(Assigning, is_taken);
  BEGIN;
  start(self, problem);
  AWAIT(
      lists_by_label(self, &self->items_in, problem.rows->of, problem.items, problem.rows->count));
  for (; self->row < problem.rows->count; self->row++) {
    AWAIT(find_path(self));
    if (self->end < 0) FINISH;
    augment(self);
  }
  for (int32_t row = 0; row < problem.rows->count; row++)
    if (self->item_of[row] >= 0) is_taken[self->item_of[row]] = true;
  END;
}
