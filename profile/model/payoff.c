/* A context that meets the thresholds is a candidate, and is cold if that wins more than it costs:
 *
 *     cost   dearer faults on its pages, and TLB misses when it is used after all
 *     time   fewer cache misses on the busy objects that it no longer lies between
 *     RAM    its idle pages, for the length of a run, at the goal's price
 *
 * All three are nanoseconds in a mean run. They depend only on counts, never on hints, so a pin
 * moves no other hint. Sums over contexts are integers, so the contexts' order never shows.
 */
#include "profile/model/payoff.h"

#include <math.h>
#include <stdlib.h>

#include "profile/base/hash_table.h"
#include "profile/base/memory.h"

#define SMALLEST_BLOCK 16
/* Processors fetch cache lines in pairs. */
#define LINE_PAIR 128.0
#define PAGE 4096.0
#define HUGE_PAGE (2048 * 1024.0)
/* A core's own, second-level cache. */
#define CACHE (1024 * 1024.0)

/* A cold page takes 2.6 us to fault in, and as much of a huge page 0.5 us. */
#define FAULT_NS (2600.0 - 500.0)
/* A walk of the page tables, which a huge page would have spared. */
#define TLB_MISS_NS 10.0
/* A line takes 20 ns to come from beyond the core's cache, and then serves about four accesses. */
#define CACHE_MISS_NS (20.0 / 4)
/* A profile has no clock. A program does a few instructions' work for each heap access. */
#define ACCESS_NS 2.0
/* Training is cut short, so the run that it stands for is taken to go on for this much longer. */
#define UNSEEN_NS 3e9

/* The lasting objects from one site whose sizes are alike, which the allocator lays side by side.
 * Counts are sums over all runs. */
struct neighbours {
    uint64_t key;
    uint64_t idle_live; /* The candidates'. */
    uint64_t busy_live; /* The others'. */
    uint64_t busy_objects;
    uint64_t busy_accesses;
};

struct scales {
    double runs;
    uint64_t accesses;
    uint64_t busy_accesses; /* Of all groups. */
    uint64_t candidate_bytes;
    struct neighbours *groups;
    size_t group_count;
    struct hash_table group_table;
};

static double least(double a, double b)
{
    return a < b ? a : b;
}

static uint64_t as_count(double number)
{
    return number < 0x1p64 ? (uint64_t)number : UINT64_MAX;
}

/* The share of `size` that does not fit in `room`. */
static double share_beyond(double size, double room)
{
    return size > room ? 1 - room / size : 0;
}

/* Unlike pow, this gives the same bits with every C library. */
static double power(double base, unsigned exponent)
{
    double result = 1;
    for (; exponent; exponent /= 2, base *= base)
        if (exponent % 2)
            result *= base;
    return result;
}

static uint64_t mean_size(const struct context_counts *counts)
{
    const uint64_t size = counts->bytes / (counts->count ? counts->count : 1);
    return size > SMALLEST_BLOCK ? size : SMALLEST_BLOCK;
}

/* A block is never smaller than the smallest, however little was asked for. */
static uint64_t live_blocks(const struct context_counts *counts)
{
    const uint64_t least_bytes = saturating_multiply(counts->count, SMALLEST_BLOCK);
    if (counts->bytes >= least_bytes)
        return counts->live;
    return as_count((double)counts->live * (double)least_bytes / (double)counts->bytes);
}

/* Leaves out those that build and destroy an object, which cost the same wherever it lies. */
static double accesses_in_use(const struct context_counts *counts)
{
    return (double)counts->accesses * (double)(counts->live - counts->idle) / (double)counts->live;
}

static bool is_candidate(const struct profile *profile, const struct context *context)
{
    return candidate_hint(profile, &context->counts, NULL) == HINT_COLD;
}

static bool is_lasting(const struct profile *profile, const struct context *context)
{
    const struct thresholds any_use = {.lifetime = profile->thresholds.lifetime};
    return classify(&context->counts, &any_use, NULL) == HINT_COLD;
}

/* Sizes are alike when their means have the same highest bit. */
static struct neighbours *neighbours_of(struct scales *scales, const struct context *context)
{
    const uint64_t key =
        (uint64_t)context->frames[0] << 8 | __builtin_clzll(mean_size(&context->counts));
    struct hash_probe probe = hash_probe(&scales->group_table, hash_number(key));
    while (hash_next(&probe))
        if (scales->groups[probe.index].key == key)
            return &scales->groups[probe.index];
    const size_t index =
        APPEND(scales->groups, scales->group_count, (struct neighbours){.key = key});
    hash_insert(&probe, index);
    return &scales->groups[index];
}

static void add_candidate(struct scales *scales, const struct context *context)
{
    struct neighbours *group = neighbours_of(scales, context);
    group->idle_live = saturating_add(group->idle_live, live_blocks(&context->counts));
    scales->candidate_bytes = saturating_add(scales->candidate_bytes, context->counts.bytes);
}

/* A handful of objects stays in the cache wherever it lies, however busy it is. So a context's
 * accesses count only as far as its objects, a page apart, would fill the cache. And only the
 * lines at an object's ends are shared with its neighbours, so a large one suffers less. */
static void add_busy(struct scales *scales, const struct context *context)
{
    const struct context_counts *counts = &context->counts;
    const double objects = (double)counts->count * (double)counts->live / (double)counts->bytes;
    const double exposure = least(1, objects / scales->runs * PAGE / CACHE) *
                            least(1, LINE_PAIR / (double)mean_size(counts));
    struct neighbours *group = neighbours_of(scales, context);
    group->busy_live = saturating_add(group->busy_live, live_blocks(counts));
    group->busy_objects = saturating_add(group->busy_objects, as_count(objects));
    const uint64_t accesses = as_count(exposure * accesses_in_use(counts));
    group->busy_accesses = saturating_add(group->busy_accesses, accesses);
    scales->busy_accesses = saturating_add(scales->busy_accesses, accesses);
}

/* Every byte is taken to land on a fresh page, since counts cannot tell whether objects took turns.
 * The first 2 MiB of all candidates are free: so little would not have filled a huge page. */
static double cost(const struct scales *scales, const struct context_counts *counts)
{
    const double faults = (double)counts->bytes / PAGE * FAULT_NS;
    const double walks = accesses_in_use(counts) * TLB_MISS_NS;
    return share_beyond((double)scales->candidate_bytes / scales->runs, HUGE_PAGE) *
           (faults + walks) / scales->runs;
}

/* Idle neighbours spread the busy objects out, at worst to one a page. The groups share the cache
 * by their accesses, and what packing one wins is shared among its candidates by their bytes. */
static double time_won(struct scales *scales, const struct context *context)
{
    const struct neighbours *group = neighbours_of(scales, context);
    const double packed = (double)group->busy_live / scales->runs;
    const double spread = least(packed + (double)group->idle_live / scales->runs,
                                (double)group->busy_objects / scales->runs * PAGE);
    if (spread <= packed || !group->busy_accesses)
        return 0;
    const double room = CACHE * (double)group->busy_accesses / (double)scales->busy_accesses;
    const double misses = (double)group->busy_accesses / scales->runs *
                          (share_beyond(spread, room) - share_beyond(packed, room));
    return misses * CACHE_MISS_NS * (double)live_blocks(&context->counts) /
           (double)group->idle_live;
}

double idle_page_bytes(const struct context_counts *counts, double runs)
{
    if (!counts->idle)
        return 0;
    const unsigned others_on_page = (unsigned)((PAGE - 1) / (double)mean_size(counts));
    const double others_idle = power((double)counts->idle / (double)counts->live, others_on_page);
    return (double)counts->idle / runs * others_idle;
}

static double ram_won(const struct scales *scales, const struct context_counts *counts,
                      double ram_price)
{
    if (isinf(ram_price))
        return INFINITY;
    const double run = (double)scales->accesses / scales->runs * ACCESS_NS + UNSEEN_NS;
    return idle_page_bytes(counts, scales->runs) * run * ram_price;
}

struct estimate *estimate_contexts(const struct profile *profile, double ram_price)
{
    struct scales scales = {.runs = profile->runs ? (double)profile->runs : 1};
    for (size_t i = 0; i < profile->context_count; i++) {
        const struct context *context = &profile->contexts[i];
        scales.accesses = saturating_add(scales.accesses, context->counts.accesses);
        if (is_candidate(profile, context))
            add_candidate(&scales, context);
        else if (is_lasting(profile, context))
            add_busy(&scales, context);
    }
    struct estimate *estimates = allocate(profile->context_count, sizeof *estimates);
    for (size_t i = 0; i < profile->context_count; i++) {
        const struct context *context = &profile->contexts[i];
        if (is_candidate(profile, context))
            estimates[i] =
                (struct estimate){cost(&scales, &context->counts), time_won(&scales, context),
                                  ram_won(&scales, &context->counts, ram_price)};
    }
    hash_clear(&scales.group_table);
    free(scales.groups);
    return estimates;
}

enum payoff payoff_of(const struct estimate *estimate)
{
    const double owed = estimate->cost - estimate->time_won;
    if (owed < 0)
        return PAYOFF_TIME;
    return estimate->ram_won > owed ? PAYOFF_RAM : PAYOFF_NONE;
}

void weigh_contexts(struct profile *profile, double ram_price)
{
    AUTO_FREE struct estimate *estimates = estimate_contexts(profile, ram_price);
    for (size_t i = 0; i < profile->context_count; i++) {
        const bool weighed = is_candidate(profile, &profile->contexts[i]);
        profile_set_payoff(profile, i, weighed ? payoff_of(&estimates[i]) : PAYOFF_RAM);
    }
}
