#include "profile/model/goal.h"

#include <math.h>
#include <string.h>

#include "profile/base/invariant.h"
#include "profile/model/payoff.h"

const char *const goal_names[GOAL_COUNT] = {
    [GOAL_SPEED] = "speed", [GOAL_BALANCE] = "balance", [GOAL_MEMORY] = "memory"};

/* The balance is a general-purpose server's: 4 GiB go with each core. */
const double ram_prices[GOAL_COUNT] = {
    [GOAL_SPEED] = 0, [GOAL_BALANCE] = 1 / (4.0 * (1 << 30)), [GOAL_MEMORY] = INFINITY};

enum goal goal_named(const char *name)
{
    for (enum goal goal = GOAL_SPEED; goal < GOAL_COUNT; goal++)
        if (strcmp(name, goal_names[goal]) == 0)
            return goal;
    return GOAL_NONE;
}

void profile_set_goal(struct profile *profile, enum goal goal)
{
    ASSERT(goal != GOAL_NONE);
    profile->goal = goal;
    weigh_contexts(profile, ram_prices[goal]);
}
