#include "profile/planner/worth.h"

enum {
    /* Less than a page frees nothing for the hot set. */
    NEGLIGIBLE_BYTES = 4096,
    NEGLIGIBLE_PARTS = 1000,
    /* At 16 instructions each, this many context calls in a run take well under a millisecond. */
    FREE_CONTEXT_CALLS = 10000,
    /* A context call for each allocation costs about 2% of an allocation-heavy program's time. That
     * is paid for one part in this many of the heap, and fewer calls in proportion. */
    PARTS_FOR_ALL_CONTEXT_CALLS = 16,
    /* All sacrifices together stay under one part in this many of the run's traffic, */
    SACRIFICE_PARTS = 200,
    /* and each wins this many times its bytes. */
    SACRIFICE_RETURN = 50,
};

bool is_negligible(const struct tree *tree, uint64_t gain)
{
    return gain == 0 ||
           (gain / tree->runs < NEGLIGIBLE_BYTES && gain < tree->live / NEGLIGIBLE_PARTS);
}

bool is_busy(const struct tree *tree, uint32_t frame)
{
    return tree->roles[frame] == ROLE_CALLER &&
           tree->nodes[frame].notcold_count / tree->runs > FREE_CONTEXT_CALLS;
}

bool context_call_pays(const struct tree *tree, uint32_t frame, uint64_t gain)
{
    if (is_negligible(tree, gain))
        return false;
    const double wasted = (double)tree->nodes[frame].notcold_count / (double)tree->total.count;
    return !is_busy(tree, frame) ||
           (double)gain * PARTS_FOR_ALL_CONTEXT_CALLS >= wasted * (double)tree->live;
}

bool may_sacrifice(const struct tree *tree, const struct load *harm, uint64_t gain)
{
    const struct load *spent = &tree->sacrificed;
    return harm->bytes <= gain / SACRIFICE_RETURN &&
           spent->count + harm->count <= tree->total.count / SACRIFICE_PARTS &&
           spent->bytes + harm->bytes <= tree->total.bytes / SACRIFICE_PARTS &&
           spent->accesses + harm->accesses <= tree->total.accesses / SACRIFICE_PARTS;
}

void sacrifice(struct tree *tree, struct leaf *leaf)
{
    if (!leaf->sacrificed)
        load_add(&tree->sacrificed, &leaf->load);
    leaf->sacrificed = true;
}
