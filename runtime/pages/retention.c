#include "runtime/pages/retention.h"

#include "runtime/os/doorbell.h"
#include "runtime/os/kernel.h"

/* Beyond the first, free memory goes back where that is cheap; beyond the second, anywhere. */
#define CHEAP_ALLOWANCE (8 * MIB)
#define ALLOWANCE (32 * MIB)

/* Both grow by the regret, up to MOST_REGRET or the memory in use. That is a part of what was
 * purged and then asked for again, so it takes a few repeats to make a habit. It fades at a rate at
 * which page faults cost about a hundredth of the time. */
#define REGRETTED_PART 4
#define MOST_REGRET (64 * MIB)
#define FADING_PER_MILLISECOND (32 * KIB)
#define GIVEN_PER_CLOCK (4 * MIB)

/* Less than this is not worth a purge. */
#define IDLE_BYTES (512 * KIB)

static struct {
    size_t unused;      /* Free and dirty, less what the last full purge left. */
    size_t passed_over; /* The part of that which a cheap purge left. */
    size_t purged;      /* As an excess, and not yet asked for again. */
    size_t regret;
    size_t given; /* Since `faded_at`. */
    long faded_at;
    size_t least_unused, most_unused; /* In this period. */
    _Atomic size_t threshold;
} kept = {.threshold = NO_THRESHOLD};

static void lessen_unused(size_t bytes)
{
    kept.unused -= least(kept.unused, bytes);
    kept.passed_over = least(kept.passed_over, kept.unused);
    kept.least_unused = least(kept.least_unused, kept.unused);
}

void retention_note_take(size_t size, size_t dirty)
{
    lessen_unused(dirty);
    size_t regretted = least(size - dirty, kept.purged);
    kept.purged -= regretted;
    kept.regret += regretted / REGRETTED_PART;
}

static void fade(size_t live)
{
    long now = kernel_milliseconds();
    size_t faded = (size_t)(now - kept.faded_at) * FADING_PER_MILLISECOND;
    kept.regret -= least(faded / REGRETTED_PART, kept.regret);
    kept.regret = least(kept.regret, most(MOST_REGRET, live));
    kept.purged -= least(faded, kept.purged);
    kept.faded_at = now;
    kept.given = 0;
}

enum purge retention_note_give(size_t size, size_t live)
{
    kept.unused += size;
    kept.most_unused = most(kept.most_unused, kept.unused);
    if (retention_is_pending())
        doorbell_ring();
    if ((kept.given += size) >= GIVEN_PER_CLOCK)
        fade(live);
    /* glibc too keeps the holes between objects, whatever the threshold. */
    if (retention_threshold() != NO_THRESHOLD)
        return kept.unused - least(kept.unused, least(kept.regret, live)) > retention_threshold()
                   ? PURGE_OVER_THRESHOLD
                   : PURGE_NOTHING;
    if (kept.unused > ALLOWANCE + kept.regret)
        return PURGE_EXCESS;
    return kept.unused - kept.passed_over > CHEAP_ALLOWANCE + kept.regret ? PURGE_CHEAP_EXCESS
                                                                          : PURGE_NOTHING;
}

void retention_begin_purge(enum purge purge)
{
    kept.passed_over = kept.unused;
    if (purge != PURGE_CHEAP_EXCESS)
        lessen_unused(kept.unused);
}

void retention_note_purged(enum purge purge, size_t bytes, bool may_be_regretted)
{
    if (purge == PURGE_CHEAP_EXCESS) {
        kept.passed_over -= least(kept.passed_over, bytes);
        lessen_unused(bytes);
    }
    if (may_be_regretted && purge != PURGE_IDLE && purge != PURGE_ALL)
        kept.purged += bytes;
}

static size_t least_worth_purging(void)
{
    return retention_threshold() == NO_THRESHOLD ? IDLE_BYTES
                                                 : most(IDLE_BYTES, retention_threshold());
}

enum purge retention_end_period(void)
{
    /* A purge takes all, so the part that comes and goes must not be much the larger. */
    bool is_idle = kept.least_unused >= most(least_worth_purging(), kept.most_unused / 4);
    kept.least_unused = kept.most_unused = kept.unused;
    return is_idle ? PURGE_IDLE : PURGE_NOTHING;
}

bool retention_is_pending(void)
{
    return kept.unused >= least_worth_purging();
}

void retention_set_threshold(size_t bytes)
{
    relaxed_store(&kept.threshold, bytes);
}

size_t retention_threshold(void)
{
    return relaxed_load(&kept.threshold);
}
