/* The order in which a profile is written. It depends on what the profile holds, never on the
 * order in which that was added. Each array is released with free. */
#ifndef CALLSITE_PROFILE_TEXT_ORDER_H
#define CALLSITE_PROFILE_TEXT_ORDER_H

#include "profile/model/profile.h"

/* The frames that lie on a context, sorted by compare_frames. */
uint32_t *order_frames(const struct profile *profile, size_t *count);

/* All contexts, by their frames from the innermost on. `frames` is the result of order_frames. */
uint32_t *order_contexts(const struct profile *profile, const uint32_t *frames, size_t count);

/* The context `order[at]`, for a loop that counts `at` up to `count`. Such a loop jumps about in
 * memory, so this also starts to fetch the contexts and stacks that come soon. */
static inline const struct context *context_in_order(const struct profile *profile,
                                                     const uint32_t *order, size_t at, size_t count)
{
    enum { STACK_LEAD = 8, CONTEXT_LEAD = 16 };
    if (at + CONTEXT_LEAD < count) {
        const struct context *far = &profile->contexts[order[at + CONTEXT_LEAD]];
        const struct context *near = &profile->contexts[order[at + STACK_LEAD]];
        __builtin_prefetch(far);
        __builtin_prefetch(&far->payoff);
        __builtin_prefetch(near->frames);
        __builtin_prefetch(near->frames + near->depth / 2);
        __builtin_prefetch(near->frames + near->depth);
    }
    return &profile->contexts[order[at]];
}

#endif
