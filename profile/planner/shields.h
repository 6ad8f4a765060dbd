/* The second stage of plan_choose. */
#ifndef CALLSITE_PROFILE_PLANNER_SHIELDS_H
#define CALLSITE_PROFILE_PLANNER_SHIELDS_H

#include "profile/planner/tree.h"

/* Chooses the shields, and withdraws each cold call whose shields cost more than it gains. */
void choose_shields(struct tree *tree);

#endif
