/* Each polluter gets the innermost call that reaches no other context's objects, or else nothing:
 * a slice of the cache would cost such a bystander more than it wins.
 *
 * A call reaches all large objects under it. It reaches a small one only by inlining, which needs
 * every call on the way to carry. Cold objects are out of its reach. */
#include "profile/planner/polluters.h"

#include "profile/base/memory.h"

/* The runtime's. */
#define LARGEST_SMALL_SIZE 8192

static enum pollution hinted_pollution(const struct profile *profile, const struct context *context)
{
    return context->hint == HINT_COLD ? POLLUTION_NONE : pollution_of(profile, context);
}

static void mark_bystander(const struct context *context, const bool *may_carry, bool *is_shared)
{
    /* A context that was written by hand may have no sizes. */
    const bool is_large =
        context->counts.max_size > LARGEST_SMALL_SIZE || !context->counts.max_size;
    for (uint32_t i = 0; i < context->depth && (is_large || may_carry[context->frames[i]]); i++)
        is_shared[context->frames[i]] = true;
}

static void choose_call(const struct profile *profile, const struct context *context,
                        const bool *is_shared, struct decision *decisions)
{
    for (uint32_t i = 0; i < context->depth; i++) {
        const uint32_t frame = context->frames[i];
        if (is_shared[frame] || !profile->functions[profile->frames[frame].function].rebuilt)
            continue;
        /* A slice suits any polluter. */
        if (decisions[frame].pollutes != POLLUTION_SCATTERED)
            decisions[frame].pollutes = pollution_of(profile, context);
        while (i > 0)
            decisions[context->frames[--i]].carries_pollution = true;
        return;
    }
}

void choose_polluters(const struct profile *profile, struct decision *decisions)
{
    AUTO_FREE size_t *polluters = NULL;
    size_t count = 0;
    for (size_t i = 0; i < profile->context_count; i++)
        if (hinted_pollution(profile, &profile->contexts[i]) != POLLUTION_NONE)
            APPEND(polluters, count, i);
    if (count == 0)
        return;

    AUTO_FREE bool *may_carry = allocate(profile->frame_count, sizeof *may_carry);
    AUTO_FREE bool *is_shared = allocate(profile->frame_count, sizeof *is_shared);
    for (size_t i = 0; i < count; i++)
        for (uint32_t level = 0; level < profile->contexts[polluters[i]].depth; level++)
            may_carry[profile->contexts[polluters[i]].frames[level]] = true;
    for (size_t i = 0; i < profile->context_count; i++) {
        const struct context *context = &profile->contexts[i];
        if (context->hint != HINT_COLD && pollution_of(profile, context) == POLLUTION_NONE)
            mark_bystander(context, may_carry, is_shared);
    }
    for (size_t i = 0; i < count; i++)
        choose_call(profile, &profile->contexts[polluters[i]], is_shared, decisions);
}
