/* A subproblem's frontier programme, in the narrowest order that has been found so far. */
#pragma once

#include "search/subproblem.h"

/* Resumable: goes on from where the last visit left it. */
bool sweep_awhile(Subproblem *subproblem);
