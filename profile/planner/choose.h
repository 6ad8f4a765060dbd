/* The planner: from a profile's contexts to the calls that are chosen. */
#ifndef CALLSITE_PROFILE_PLANNER_CHOOSE_H
#define CALLSITE_PROFILE_PLANNER_CHOOSE_H

#include "profile/model/decision.h"

/* Returns one decision for each of the profile's frames, to be released with free. The result
 * depends on what the profile holds, never on the order in which that was added. */
struct decision *plan_choose(const struct profile *profile);

#endif
