/* The covers that a symmetry fixes, as an instance whose variables are the orbits of the sets. An
 * orbit weighs as much as it has sets. */
#pragma once

#include "graph/needs.h"
#include "graph/symmetries.h"

/* Resumable: fills a new Instance. The symmetry must be one of the problem's. */
bool contract_by_symmetry(Instance *orbits, const Needs *needs, Board board, Symmetry symmetry);
