/* The tasks about attacks; nonattack.h says what each gives. */
#pragma once

#include "model/task.h"

extern const Routine ATTACKS_TASK, MAP_TASK, CHECK_TASK;
