/* A component as a plan for the frontier programme. A state has a bit for each clique of the
 * graph's families that has begun and not ended, and one for each later square that an earlier one
 * can leap to. */
#pragma once

#include "count/counting.h"
#include "search/frontier.h"

typedef struct {
  FrontierPlan
      plan;        /* for the component's tally. Its `stages` are NULL if one word is not enough */
  int32_t breadth; /* of the component, across the sweep */
} GraphPlan;

/* Resumable. Goes along the component's longer side. With a symmetry, each stage is a whole orbit,
 * and lines that it maps to each other share a bit. */
bool plan_graph(GraphPlan *planned, const Component *component);
