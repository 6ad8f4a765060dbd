#include "tool/view/shortfall.h"

#include <math.h>

#include "profile/base/memory.h"
#include "profile/model/goal.h"
#include "tool/base/quantity.h"
#include "tool/view/view.h"

bool lives_for(const struct context_counts *counts, uint32_t lifetime)
{
    return classify(counts, &(struct thresholds){.lifetime = lifetime}, NULL) == HINT_COLD;
}

bool idles_for(const struct context_counts *counts, uint32_t idle)
{
    return classify(counts, &(struct thresholds){.idle = idle}, NULL) == HINT_COLD;
}

bool is_large_store(const struct profile *profile, const struct context_counts *counts)
{
    return per_run(profile, counts->idle) >= LASTING_IDLE_BYTES;
}

/* Rounds as the tables do, unless that would reach the threshold that was missed. */
static char *describe_gap(const char *verb, uint64_t part, uint64_t whole, const char *span,
                          uint32_t threshold)
{
    const double exact = 1000 * ratio(part, whole);
    const bool close = round(exact) >= threshold;
    const double share = close ? fmin(round(10 * exact) / 10, threshold - 0.1) : round(exact);
    AUTO_FREE char *shown =
        close ? format_text("%g%%", share / 10) : copy_text(format_share(exact, 1000).text);
    const double gap = (threshold - share) / 10;
    return format_text("It %s for %s of %s, %.3g point%s short of the %g%% needed.", verb, shown,
                       span, gap, gap == 1 ? "" : "s", threshold / 10.0);
}

static char *describe_lifetime(const struct profile *profile, const struct context_counts *counts)
{
    const uint32_t needed = profile->thresholds.lifetime;
    const bool excusable = profile->goal == GOAL_MEMORY && needed == DEFAULT_COLD_LIFETIME;
    if (lives_for(counts, needed) || (excusable && is_large_store(profile, counts)))
        return copy_text("");
    AUTO_FREE char *gap = describe_gap("lives", counts->live, counts->bytes, "the run", needed);
    if (!excusable)
        return copy_text(gap);
    return format_text("%s It keeps %s idle in a run, where %s would make up for that.", gap,
                       format_bytes(per_run(profile, counts->idle)).text,
                       format_bytes(LASTING_IDLE_BYTES).text);
}

static char *describe_thresholds(const struct profile *profile, const struct context_counts *counts)
{
    AUTO_FREE char *lifetime = describe_lifetime(profile, counts);
    if (idles_for(counts, profile->thresholds.idle))
        return copy_text(lifetime);
    AUTO_FREE char *idle =
        describe_gap("is idle", counts->idle, counts->live, "its life", profile->thresholds.idle);
    return format_text("%s%s%s", lifetime, *lifetime ? " " : "", idle);
}

static char *format_time(double nanoseconds)
{
    const double milliseconds = nanoseconds / 1e6;
    if (milliseconds > 0 && milliseconds < 0.001)
        return copy_text("under 0.001 ms");
    return format_text(milliseconds < 100 ? "%.3g ms" : "%.0f ms", milliseconds);
}

static char *describe_payoff(const struct profile *profile, const struct estimate *estimate)
{
    if (profile->goal == GOAL_NONE || payoff_of(estimate) != PAYOFF_NONE)
        return copy_text("It meets both thresholds, but its line says payoff=none, which the "
                         "profile's counts do not bear out.");
    if (estimate->cost == 0)
        return format_text("It meets both thresholds, but moving it wins nothing for the goal %s.",
                           goal_names[profile->goal]);
    AUTO_FREE char *cost = format_time(estimate->cost);
    AUTO_FREE char *time = format_time(estimate->time_won);
    AUTO_FREE char *ram = format_time(estimate->ram_won);
    return format_text(
        "It meets both thresholds, but wins only %s of what it costs. In a run, cold "
        "memory would cost %s and save %s, and for the goal %s its RAM is worth %s.",
        format_share(estimate->time_won + estimate->ram_won, estimate->cost).text, cost, time,
        goal_names[profile->goal], ram);
}

static char *describe_counts(const struct profile *profile, const struct context *context,
                             const struct estimate *estimate)
{
    const struct context_counts *counts = &context->counts;
    if (!counts->bytes)
        return copy_text("No bytes are recorded for it.");
    if (!counts->live)
        return copy_text("Its objects were freed too soon to count as live.");
    if (candidate_hint(profile, counts, NULL) == HINT_NOTCOLD)
        return describe_thresholds(profile, counts);
    if (earned_hint(profile, context, NULL) == HINT_NOTCOLD)
        return describe_payoff(profile, estimate);
    return copy_text("Its counts alone would make it cold.");
}

char *describe_shortfall(const struct profile *profile, const struct context *context,
                         const struct estimate *estimate)
{
    AUTO_FREE char *counts = describe_counts(profile, context, estimate);
    return format_text("%s%s", context->pinned ? "It is pinned by hand. " : "", counts);
}
