/* The tasks about placing; nonattack.h says what each gives. */
#pragma once

#include "model/task.h"

extern const Routine PLACE_TASK, ARRANGEMENTS_TASK, STEPS_TASK, MOST_TASK;
