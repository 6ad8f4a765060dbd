/* Goals: what a profile's hints are for. A goal sets the price of RAM, and with it which of the
 * long-lived idle contexts repay the cost of cold memory. */
#ifndef CALLSITE_PROFILE_MODEL_GOAL_H
#define CALLSITE_PROFILE_MODEL_GOAL_H

#include "profile/model/profile.h"

/* By goal, as in files and options. */
extern const char *const goal_names[GOAL_COUNT];

/* By goal: what a byte of RAM is worth, in cores. */
extern const double ram_prices[GOAL_COUNT];

/* The goal of that name, or GOAL_NONE. */
enum goal goal_named(const char *name);

/* Weighs the contexts that meet the thresholds, for a goal other than GOAL_NONE. Call it once the
 * counts are complete: each context's payoff depends on the others. */
void profile_set_goal(struct profile *profile, enum goal goal);

#endif
