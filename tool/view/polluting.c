#include "tool/view/polluting.h"

#include "profile/base/memory.h"
#include "tool/base/quantity.h"

#define EFFECT "CALLSITE_OPTIONS=colouring holds it to a slice of the cache"

size_t count_polluters(const struct profile *profile)
{
    size_t count = 0;
    for (size_t i = 0; i < profile->context_count; i++)
        count += pollution_of(profile, &profile->contexts[i]) != POLLUTION_NONE;
    return count;
}

char *describe_pollution(const struct profile *profile, const struct context *context)
{
    const enum pollution pollution = pollution_of(profile, context);
    if (pollution == POLLUTION_NONE)
        return context->pollution_pinned ? copy_text("Not polluting, as set by hand.") : NULL;
    if (context->pollution_pinned)
        return copy_text(context->hint == HINT_COLD
                             ? "Polluting, as set by hand, which does nothing while it is cold."
                             : "Polluting, as set by hand. " EFFECT ".");
    const struct reuse_counts *reuse = &context->counts.reuse;
    const double passed = (double)reuse->streamed + (double)reuse->scattered;
    return format_text("Polluting: it is read %s, and %s of its lines are not used again before a "
                       "cache's worth of others. " EFFECT
                       ". To prevent that, change its line in the profile to polluting=no.",
                       pollution == POLLUTION_STREAMED ? "in order" : "at random",
                       format_share(passed, passed + (double)reuse->reused).text);
}
