#include "count/sweep.h"

typedef struct {
  Symmetry symmetry;
  Entries order;
  int32_t *stop_of; /* each member's: -1 until it is seen, and -2 if it has none */
  Ints firsts;      /* each stop's first vertex */
  Stop *stops;
  int32_t item;
  /* Lines are numbered through all the families. */
  Partition *families;
  int32_t first_line[MAX_MOVES + 2];
  int32_t *last_stop; /* of each line */
  Word *line_bit, *square_bit;
  BitPool bits;
} Planning;

/* By component, of which there are several with a symmetry, and then line by line. */
static void choose_order(Planning *self, Sweep *sweep, const Component *component) {
  const Square *squares = component->whole->graph->squares;
  Board board = component->whole->graph->board;
  int32_t left = MAX_SIDE;
  int32_t right = 0;
  FOR_EACH (vertex, component->members) {
    left = MIN(left, col_of(squares[vertex]));
    right = MAX(right, col_of(squares[vertex]));
  }
  int32_t height = row_of(squares[component->members.at[component->members.length - 1]]) -
                   row_of(squares[component->members.at[0]]);
  sweep->breadth = MIN(height, right - left) + 1;
  FOR_EACH (vertex, component->members) {
    Square square = squares[vertex];
    int32_t place = right - left > height ? col_of(square) * board.rows + row_of(square) : vertex;
    push_entry(self, &self->order, square_at(component->label[vertex], place), vertex);
  }
}

/* Gives the vertex's orbit the next stop, unless it has been seen or is in conflict with itself. */
static void add_stop(Planning *self, const Component *component, int32_t vertex) {
  const Graph *graph = component->whole->graph;
  if (self->stop_of[component->local[vertex]] != -1) return;
  int32_t stop = self->firsts.length;
  int32_t size = 0;
  for (int32_t other = vertex; !size || other != vertex;
       other = image_of_vertex(graph, self->symmetry, other), size++)
    self->stop_of[component->local[other]] = stop;
  bool is_sound = true;
  FOR_EACH (other, size > 1 ? neighbours(graph, vertex) : (Span){0})
    is_sound &= self->stop_of[component->local[other]] != stop;
  for (int32_t i = 0; !is_sound && i < size;
       i++, vertex = image_of_vertex(graph, self->symmetry, vertex))
    self->stop_of[component->local[vertex]] = -2;
  if (!is_sound) return;
  self->stops[stop].pieces = size;
  self->firsts.at[self->firsts.length++] = vertex;
}

/* The least of the line through this vertex and its images. */
static int32_t line_through(const Planning *self, const Component *component, int32_t family,
                            int32_t vertex) {
  const Graph *graph = component->whole->graph;
  int32_t least = INT32_MAX;
  for (int32_t turn = 0; turn < (self->symmetry ? LONGEST_ORBIT : 1); turn++) {
    least =
        MIN(least, self->first_line[family] + self->families[family].of[component->local[vertex]]);
    family = image_of_family(graph, self->symmetry, family);
    vertex = image_of_vertex(graph, self->symmetry, vertex);
  }
  return least;
}

/* Where a symmetry keeps the conflicts only by chance, some lines have no image. Those count as
 * leaps. */
static bool has_image(const Planning *self, const Graph *graph, int32_t family) {
  for (int32_t turn = 0; turn < LONGEST_ORBIT && family >= 0; turn++)
    family = image_of_family(graph, self->symmetry, family);
  return family >= 0;
}

static void number_lines(Planning *self, const Component *component) {
  const Graph *graph = component->whole->graph;
  self->families = NEW(self, Partition, graph->family_count);
  for (int32_t i = 0; self->families && i < graph->family_count; i++) {
    if (has_image(self, graph, i))
      self->families[i] = within_component(self, component, &graph->families[i]);
    self->first_line[i + 1] = self->first_line[i] + self->families[i].count;
  }
  self->last_stop = NEW(self, int32_t, self->first_line[graph->family_count]);
  self->line_bit = NEW(self, Word, self->first_line[graph->family_count]);
}

static void note_lines(Planning *self, const Component *component, int32_t stop) {
  for (int32_t family = 0; family < component->whole->graph->family_count; family++)
    if (self->families[family].count)
      self->last_stop[line_through(self, component, family, self->firsts.at[stop])] = stop;
}

/* The later stops hold no more pieces than they touch cliques. */
static void measure_room(Planning *self, const Component *component) {
  const Counting *whole = component->whole;
  const int32_t *clique_of = whole->group_of ? whole->group_of : component->partition->of;
  for (int32_t stop = self->firsts.length - 1, room = 0; stop >= 0; stop--) {
    self->stops[stop].room = room;
    for (int32_t i = 0, vertex = self->firsts.at[stop]; i < self->stops[stop].pieces; i++) {
      room += component->scratch[clique_of[vertex]] < 0;
      component->scratch[clique_of[vertex]] = 0;
      vertex = image_of_vertex(whole->graph, self->symmetry, vertex);
    }
  }
  FOR_EACH (vertex, component->members) component->scratch[clique_of[vertex]] = -1;
}

static bool share_a_line(const Planning *self, const Graph *graph, int32_t a, int32_t b) {
  for (int32_t family = 0; family < graph->family_count; family++)
    if (self->families[family].count &&
        graph->families[family].of[a] == graph->families[family].of[b])
      return true;
  return false;
}

/* A family with no more lines than there are pieces needs each line filled. */
static void plan_stop(Planning *self, const Component *component, int32_t place) {
  const Graph *graph = component->whole->graph;
  int32_t vertex = self->firsts.at[place];
  Stop *stop = &self->stops[place];
  stop->needs = stop->expires = self->square_bit[place];
  for (int32_t family = 0; family < graph->family_count; family++) {
    if (!self->families[family].count) continue;
    int32_t line = line_through(self, component, family, vertex);
    if (!self->line_bit[line]) self->line_bit[line] = claim_bit(&self->bits);
    stop->needs |= self->line_bit[line];
    stop->sets |= self->line_bit[line];
    if (self->last_stop[line] > place) continue;
    stop->expires |= self->line_bit[line];
    if (self->families[family].count == component->tally.fewest)
    stop->requires |= self->line_bit[line];
  }
  FOR_EACH (other, neighbours(graph, vertex)) {
    int32_t later = self->stop_of[component->local[other]];
    if (later < place || share_a_line(self, graph, vertex, other)) continue;
    if (!self->square_bit[later]) self->square_bit[later] = claim_bit(&self->bits);
    stop->sets |= self->square_bit[later];
  }
  self->bits.in_use &= ~stop->expires;
}

bool plan_sweep(Sweep *sweep, const Component *component) {
  FRAME(Planning, sweep);
  int32_t count = component->members.length;
  int32_t work = 30 + 40 * component->whole->graph->family_count;
  BEGIN;
  self->symmetry = component->symmetry;
  choose_order(self, sweep, component);
  AWAIT(sort_entries(self, &self->order));
  self->stops = NEW(sweep, Stop, count);
  self->stop_of = new_unset(self, count);
  self->firsts.at = NEW(self, int32_t, count);
  self->square_bit = NEW(self, Word, count);
  number_lines(self, component);
  RETURN_IF_FAILED;
  for (self->item = 0; self->item < count; self->item++) {
    add_stop(self, component, self->order.at[self->item].value);
    if (self->firsts.length) note_lines(self, component, self->firsts.length - 1);
    PAUSE(work);
  }
  measure_room(self, component);
  for (self->item = 0; self->item < self->firsts.length && !self->bits.overflowed; self->item++) {
    plan_stop(self, component, self->item);
    PAUSE(work);
  }
  if (self->bits.overflowed) FINISH;
  sweep->course = (Course){.stops = self->stops,
                           .length = self->firsts.length,
                           .fewest = component->tally.fewest,
                           .most = component->tally.most,
                           .sizes = component->sum_suffices        ? SUM_ONLY
                                    : component->whole->is_maximum ? LARGEST_ONLY
                                                                   : EVERY_SIZE};
  END;
}
