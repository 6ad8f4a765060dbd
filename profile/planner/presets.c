#include "profile/planner/presets.h"

#include "profile/base/memory.h"
#include "profile/model/counts.h"

/* Mean lifetimes, as shares of the run. What lies between is left to the online profiler. */
#define SHORT_LIFE 0.01
#define LONG_LIFE 0.1
/* The share of a call's allocations that must agree on a lifetime. */
#define AGREEMENT 0.9

/* A call costs a few nanoseconds more than inline code. That is nothing at a site which makes few
 * objects in a run, and also less than one in this many of them all. */
#define FEW_OBJECTS 10000
#define SELDOM_PARTS 1000

struct tally {
    uint64_t count;
    uint64_t short_lived;
    uint64_t long_lived;
    uint64_t grown;
    uint64_t accesses;
    uint64_t live;
    uint64_t all_live, all_count; /* With the cold contexts'. */
    size_t last_context;          /* Plus 1. A call that recurs in a context counts once. */
};

static enum lifetime lifetime_of(const struct context_counts *counts)
{
    if (counts->bytes == 0)
        return LIFETIME_MIXED;
    const double life = (double)counts->live / (double)counts->bytes;
    if (life < SHORT_LIFE)
        return LIFETIME_SHORT;
    return life >= LONG_LIFE ? LIFETIME_LONG : LIFETIME_MIXED;
}

static struct tally tally_of(const struct context *context)
{
    const struct context_counts *counts = &context->counts;
    if (context->hint == HINT_COLD)
        return (struct tally){.all_live = counts->live, .all_count = counts->count};
    const enum lifetime lifetime = lifetime_of(counts);
    return (struct tally){
        .count = counts->count,
        .short_lived = lifetime == LIFETIME_SHORT ? counts->count : 0,
        .long_lived = lifetime == LIFETIME_LONG ? counts->count : 0,
        .grown = counts->grown,
        .accesses = counts->accesses,
        .live = counts->live,
        .all_live = counts->live,
        .all_count = counts->count,
    };
}

static void tally_add(struct tally *sum, const struct tally *term)
{
    sum->count = saturating_add(sum->count, term->count);
    sum->short_lived = saturating_add(sum->short_lived, term->short_lived);
    sum->long_lived = saturating_add(sum->long_lived, term->long_lived);
    sum->grown = saturating_add(sum->grown, term->grown);
    sum->accesses = saturating_add(sum->accesses, term->accesses);
    sum->live = saturating_add(sum->live, term->live);
    sum->all_live = saturating_add(sum->all_live, term->all_live);
    sum->all_count = saturating_add(sum->all_count, term->all_count);
}

/* The accesses per live byte that make a call hot: the mean over all lasting data, and enough to
 * show that the data is used again and again. */
static double hot_density(const struct profile *profile)
{
    struct context_counts lasting = {0};
    for (size_t i = 0; i < profile->context_count; i++)
        if (lifetime_of(&profile->contexts[i].counts) == LIFETIME_LONG)
            counts_add(&lasting, &profile->contexts[i].counts);
    return lasting.accesses > lasting.live && lasting.live > 0
               ? (double)lasting.accesses / (double)lasting.live
               : 1;
}

static struct preset preset_of(const struct tally *tally, uint64_t runs, double density)
{
    const uint64_t volume = tally->all_live / (runs ? runs : 1);
    struct preset preset = {.volume = volume ? 63 - __builtin_clzll(volume) : 0};
    if (tally->count == 0)
        return preset;
    if ((double)tally->short_lived >= AGREEMENT * (double)tally->count)
        preset.lifetime = LIFETIME_SHORT;
    if ((double)tally->long_lived >= AGREEMENT * (double)tally->count)
        preset.lifetime = LIFETIME_LONG;
    preset.hot = preset.lifetime == LIFETIME_LONG &&
                 (double)tally->accesses / (double)tally->live >= density;
    preset.grows = tally->grown > tally->count / 2;
    return preset;
}

/* A context that was written by hand has no count. */
static bool is_seldom(const struct tally *tally, uint64_t runs, uint64_t all_objects)
{
    return tally->all_count && tally->all_count / (runs ? runs : 1) < FEW_OBJECTS &&
           tally->all_count < all_objects / SELDOM_PARTS;
}

void derive_presets(const struct profile *profile, struct decision *decisions)
{
    AUTO_FREE struct tally *tallies = allocate(profile->frame_count, sizeof *tallies);
    uint64_t all_objects = 0;
    for (size_t i = 0; i < profile->context_count; i++) {
        const struct context *context = &profile->contexts[i];
        const struct tally term = tally_of(context);
        all_objects = saturating_add(all_objects, term.all_count);
        for (uint32_t j = 0; j < context->depth; j++) {
            struct tally *tally = &tallies[context->frames[j]];
            if (tally->last_context != i + 1)
                tally_add(tally, &term);
            tally->last_context = i + 1;
        }
    }
    const double density = hot_density(profile);
    for (size_t i = 0; i < profile->frame_count; i++) {
        decisions[i].preset = preset_of(&tallies[i], profile->runs, density);
        decisions[i].preset.seldom = is_seldom(&tallies[i], profile->runs, all_objects);
    }
}
