/* The stages of plan_choose, in the order in which they run. */
#ifndef CALLSITE_PROFILE_PLANNER_STAGES_H
#define CALLSITE_PROFILE_PLANNER_STAGES_H

#include "profile/planner/tree.h"

/* Chooses the cold calls, such that each notcold leaf beneath one is sacrificed or can be shielded
 * by a guard: a notcold call further in, which no rescued leaf passes on its way out. */
void choose_cold_calls(struct tree *tree);

/* Chooses the guards, and withdraws each cold call whose guards cost more than it gains. */
void choose_guards(struct tree *tree);

/* Withdraws each bracket whose leaves come out the same without it, the busiest first. */
void prune_brackets(struct tree *tree, enum choice choice);

/* Sets every `carries_cold` from the choices, and fixes each site that no cold leaf needs. */
void settle_sites(struct tree *tree);

void derive_presets(const struct profile *profile, struct decision *decisions);

#endif
