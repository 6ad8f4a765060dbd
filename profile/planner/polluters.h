/* The calls that tell polluting contexts from the rest. */
#ifndef CALLSITE_PROFILE_PLANNER_POLLUTERS_H
#define CALLSITE_PROFILE_PLANNER_POLLUTERS_H

#include "profile/model/decision.h"

/* Sets `pollutes` and `carries_pollution` in the decisions, one for each frame. */
void choose_polluters(const struct profile *profile, struct decision *decisions);

#endif
