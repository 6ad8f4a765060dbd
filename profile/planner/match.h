/* Finds the planned calls again in source that has been edited since training. */
#ifndef CALLSITE_PROFILE_PLANNER_MATCH_H
#define CALLSITE_PROFILE_PLANNER_MATCH_H

#include "profile/model/decision.h"

#define MATCH_NONE SIZE_MAX

/* Aligns all of a function's calls, as its source stands now, with the planned ones. `matches[i]`
 * becomes the index of the planned call that `current[i]` is, or MATCH_NONE where that is not
 * safe to say. */
void plan_match(const struct planned_call *planned, size_t planned_count,
                const struct call *current, size_t current_count, size_t *matches);

#endif
