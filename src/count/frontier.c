/* Counts by the frontier programme, for short-range pieces and narrow boards. The stages go along
 * the component's longer side. A state has a bit for each clique of the graph's families that has
 * begun and not ended, and one for each later square that an earlier one can leap to. With a
 * symmetry, each stage is a whole orbit, and lines that it maps to each other share a bit. */
#include "search/frontier.h"
#include "count/counting.h"

enum {
  NARROW = 5, /* squares across */
  CHEAP_SEARCH = 30000000,
  CHEAP_FIXED_SEARCH = 1000000000, /* for all the arrangements, of which few are fixed */
};

typedef struct {
  Entries order;
  int32_t *stage_of; /* each member's: -1 until it is seen, and -2 if it has none */
  Ints firsts;       /* each stage's first vertex */
  Stage *stages;
  int32_t item;
  /* Lines are numbered through all the families. */
  Partition *families;
  int32_t first_line[MAX_MOVES + 2];
  int32_t *last_stage; /* of each line */
  Word *line_bit, *square_bit;
  BitPool bits;
  int32_t breadth; /* of the component, across the way that the stages go */
  Frontier *frontier;
} Planning;

/* By component, of which there are several with a symmetry, and then line by line. */
static void choose_order(Planning *self, const Component *component) {
  const Square *squares = component->graph->squares;
  Board board = component->graph->board;
  int32_t left = MAX_SIDE;
  int32_t right = 0;
  FOR_EACH (vertex, component->members) {
    left = MIN(left, col_of(squares[vertex]));
    right = MAX(right, col_of(squares[vertex]));
  }
  int32_t height = row_of(squares[component->members.at[component->members.length - 1]]) -
                   row_of(squares[component->members.at[0]]);
  self->breadth = MIN(height, right - left) + 1;
  FOR_EACH (vertex, component->members) {
    Square square = squares[vertex];
    int32_t place = right - left > height ? col_of(square) * board.rows + row_of(square) : vertex;
    push_entry(self, &self->order, square_at(component->counting->components->label[vertex], place),
               vertex);
  }
}

/* Gives the vertex's orbit the next stage, unless it has been seen or is in conflict with itself.
 */
static void add_stage(Planning *self, const Component *component, int32_t vertex) {
  const Graph *graph = component->graph;
  if (self->stage_of[component->local[vertex]] != -1) return;
  Orbit orbit = orbit_of_vertex(graph, component->symmetry, vertex);
  bool is_sound = is_sound_orbit(graph, &orbit);
  FOR_EACH (member, span_of_orbit(&orbit))
    self->stage_of[component->local[member]] = is_sound ? self->firsts.length : -2;
  if (!is_sound) return;
  self->stages[self->firsts.length].pieces = orbit.length;
  append(&self->firsts, vertex);
}

/* The least of the line through this vertex and its images. */
static int32_t line_through(const Planning *self, const Component *component, int32_t family,
                            int32_t vertex) {
  const Graph *graph = component->graph;
  Orbit orbit = orbit_of_vertex(graph, component->symmetry, vertex);
  int32_t least = INT32_MAX;
  for (int32_t turn = 0; turn < (component->symmetry ? LONGEST_ORBIT : 1); turn++) {
    int32_t member = component->local[orbit.at[turn % orbit.length]];
    least = MIN(least, self->first_line[family] + self->families[family].of[member]);
    family = image_of_family(graph->shape, component->symmetry, family);
  }
  return least;
}

/* Where a symmetry keeps the conflicts only by chance, some lines have no image. Those count as
 * leaps. */
static bool has_image(const Component *component, int32_t family) {
  for (int32_t turn = 0; turn < LONGEST_ORBIT && family >= 0; turn++)
    family = image_of_family(component->graph->shape, component->symmetry, family);
  return family >= 0;
}

static void start_planning(Planning *self, const Component *component) {
  const Graph *graph = component->graph;
  self->stages = NEW(self, Stage, component->members.length);
  self->stage_of = new_unset(self, component->members.length);
  self->firsts.at = NEW(self, int32_t, component->members.length);
  self->square_bit = NEW(self, Word, component->members.length);
  self->families = NEW(self, Partition, graph->family_count);
  for (int32_t i = 0; self->families && i < graph->family_count; i++) {
    if (has_image(component, i))
      self->families[i] = within_component(self, component, &graph->families[i]);
    self->first_line[i + 1] = self->first_line[i] + self->families[i].count;
  }
  self->last_stage = NEW(self, int32_t, self->first_line[graph->family_count]);
  self->line_bit = NEW(self, Word, self->first_line[graph->family_count]);
}

static void note_lines(Planning *self, const Component *component, int32_t stage) {
  for (int32_t family = 0; family < component->graph->family_count; family++)
    if (self->families[family].count)
      self->last_stage[line_through(self, component, family, self->firsts.at[stage])] = stage;
}

/* The later stages hold no more pieces than they touch cliques. */
static void measure_room(Planning *self, const Component *component) {
  const Counting *counting = component->counting;
  const int32_t *clique_of = counting->group_of ? counting->group_of : counting->partition.of;
  for (int32_t stage = self->firsts.length - 1, room = 0; stage >= 0; stage--) {
    self->stages[stage].room = room;
    Orbit orbit = orbit_of_vertex(component->graph, component->symmetry, self->firsts.at[stage]);
    FOR_EACH (vertex, span_of_orbit(&orbit)) {
      room += counting->scratch[clique_of[vertex]] < 0;
      counting->scratch[clique_of[vertex]] = 0;
    }
  }
  FOR_EACH (vertex, component->members) counting->scratch[clique_of[vertex]] = -1;
}

static bool share_a_line(const Planning *self, const Graph *graph, int32_t a, int32_t b) {
  for (int32_t family = 0; family < graph->family_count; family++)
    if (self->families[family].count &&
        graph->families[family].of[a] == graph->families[family].of[b])
      return true;
  return false;
}

/* A family with no more lines than there are pieces needs each line filled. */
static void plan_stage(Planning *self, const Component *component, int32_t place) {
  const Graph *graph = component->graph;
  int32_t vertex = self->firsts.at[place];
  Stage *stage = &self->stages[place];
  stage->barred_by = self->square_bit[place];
  stage->expires = self->square_bit[place];
  for (int32_t family = 0; family < graph->family_count; family++) {
    if (!self->families[family].count) continue;
    int32_t line = line_through(self, component, family, vertex);
    if (!self->line_bit[line]) self->line_bit[line] = claim_bit(&self->bits);
    stage->barred_by |= self->line_bit[line];
    stage->sets |= self->line_bit[line];
    if (self->last_stage[line] > place) continue;
    stage->expires |= self->line_bit[line];
    if (self->families[family].count == component->tally.fewest)
      stage->required |= self->line_bit[line];
  }
  FOR_EACH (other, neighbours(graph, vertex)) {
    int32_t later = self->stage_of[component->local[other]];
    if (later < place || share_a_line(self, graph, vertex, other)) continue;
    if (!self->square_bit[later]) self->square_bit[later] = claim_bit(&self->bits);
    stage->sets |= self->square_bit[later];
  }
  self->bits.in_use &= ~stage->expires;
}

/* The search wins when few pieces are wanted, and when many lines leave few states to merge. */
static bool search_is_better(const Component *component, int32_t breadth) {
  const Task *task = component->counting->task;
  if (component->symmetry) return is_search_cheaper(component, CHEAP_FIXED_SEARCH);
  if (component->is_largest && option(task, NA_OPTION_LANES) > 1) return true;
  if (!uses(context_of(task), NA_SHORTCUT_SMALL_CASES) || breadth <= NARROW) return false;
  return is_search_cheaper(component, CHEAP_SEARCH) || component->graph->shape->lines > 2;
}

static void start_frontier(Planning *self, const Component *component) {
  Sizes sizes = component->counting->is_optimum ? LARGEST_ONLY : EVERY_SIZE;
  self->frontier =
      new_frontier(self, (FrontierPlan){.stages = self->stages,
                                        .length = self->firsts.length,
                                        .fewest = component->tally.fewest,
                                        .most = component->tally.most,
                                        .sizes = component->sum_suffices ? SUM_ONLY : sizes});
}

static bool advance(const Planning *self, const Component *component) {
  report_fraction(component, (double)stages_passed(self->frontier) / component->members.length);
  return run_frontier(self->frontier);
}

bool count_frontier(Component *component) {
  FRAME(Planning, component);
  int32_t count = component->members.length;
  int32_t work = 30 + 40 * component->graph->family_count;
  BEGIN;
  choose_order(self, component);
  if (!uses(ctx, NA_SHORTCUT_FRONTIER) || search_is_better(component, self->breadth)) FINISH;
  AWAIT(sort_entries(self, &self->order));
  start_planning(self, component);
  RETURN_IF_FAILED;
  for (self->item = 0; self->item < count; self->item++) {
    add_stage(self, component, self->order.at[self->item].value);
    if (self->firsts.length) note_lines(self, component, self->firsts.length - 1);
    PAUSE(work);
  }
  measure_room(self, component);
  for (self->item = 0; self->item < self->firsts.length; self->item++) {
    plan_stage(self, component, self->item);
    if (self->bits.overflowed) FINISH;
    PAUSE(work);
  }
  start_frontier(self, component);
  AWAIT(advance(self, component));
  if (add_frontier_ways(self->frontier, component->tally.ways)) component->method = "frontier";
  END;
}
