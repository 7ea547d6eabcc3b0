/* A line graph as a plan for the frontier programme, which passes one line's crossings at a time.
 * That line is called the row, and those that it crosses columns. A state says of each column only
 * whether it has a piece and whether it is owed one, and columns whose later crossings are alike
 * are not told apart. So an empty board has few states, however wide it is. */
#pragma once

#include "count/line_graph.h"
#include "search/frontier.h"

/* For covers of at most `most` pieces. It has no stages if there are too many columns. */
FrontierPlan plan_lines(const void *owner, const LineGraph *graph, NaGoal goal, int32_t most);
