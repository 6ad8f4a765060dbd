/* Brings the decisions into line with the choices that have been made so far. */
#ifndef CALLSITE_PROFILE_PLANNER_SETTLE_H
#define CALLSITE_PROFILE_PLANNER_SETTLE_H

#include "profile/planner/tree.h"

/* Withdraws each context call whose leaves come out the same without it, the busiest first. */
void prune_context_calls(struct tree *tree, enum choice choice);

/* Sets every `carries_cold` from the choices, and fixes each site that no cold leaf needs. */
void settle_sites(struct tree *tree);

/* Marks the calls through which the deciding choice reaches a leaf, if it comes out as `fate`. */
void mark_carriers(struct tree *tree, const struct leaf *leaf, enum fate fate);

#endif
