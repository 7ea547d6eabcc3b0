/* The shortest argument is seldom the clearest. In order, a reader prefers: one picture of straight
 * lines or blocks; steps that each use one family of lines; steps that mix families; odd shapes. */
#pragma once

#include "explain/argument.h"

/* Resumable: tries again and again for about so much work. `*best` is NULL or an argument to beat,
 * and becomes the clearest. Only the claim's `open`, `most` and `longest` count. */
bool argue_clearly(Arguing *arguing, const Claim *claim, int64_t work, Argument **best);
