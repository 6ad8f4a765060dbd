/* The first stage of plan_choose. */
#ifndef CALLSITE_PROFILE_PLANNER_COLD_CALLS_H
#define CALLSITE_PROFILE_PLANNER_COLD_CALLS_H

#include "profile/planner/tree.h"

/* Chooses the cold calls, such that each notcold leaf beneath one is sacrificed or can be given a
 * shield: a notcold call further in, which no rescued leaf passes on its way out. */
void choose_cold_calls(struct tree *tree);

#endif
