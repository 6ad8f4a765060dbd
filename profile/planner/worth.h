/* What a choice is worth. `gain` is the cold weight that depends on it. */
#ifndef CALLSITE_PROFILE_PLANNER_WORTH_H
#define CALLSITE_PROFILE_PLANNER_WORTH_H

#include "profile/planner/tree.h"

/* Too little to pay for anything, both in itself and beside the rest of the heap. */
bool is_negligible(const struct tree *tree, uint64_t gain);

/* So many notcold allocations lie beneath the call that choosing it could show in the run time. */
bool is_busy(const struct tree *tree, uint32_t frame);

bool context_call_pays(const struct tree *tree, uint32_t frame, uint64_t gain);

/* Whether `harm` may become cold, on top of what has been sacrificed already. */
bool may_sacrifice(const struct tree *tree, const struct load *harm, uint64_t gain);

void sacrifice(struct tree *tree, struct leaf *leaf);

#endif
