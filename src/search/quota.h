/* The trivial bound where exactly so many variables are to be taken. If k are left to take, they
 * gain no more than the k highest gains, and lose no less than the k-th lowest loss. */
#pragma once

#include "search/node.h"

/* Applies that bound, and strikes each variable that would bring it down to the bar. A node that
 * has met its quota is recorded. Says whether more is to be done with the node as it stands. */
bool bound_by_quota(Node *node);
