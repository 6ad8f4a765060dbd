#include "runtime/pages/retention.h"

#include "runtime/os/doorbell.h"
#include "runtime/os/machine.h"

/* The allowance grows from this in a program that asks again for what was purged, by up to
 * MOST_REGRET or the memory in use, whichever is more. */
#define FIRST_ALLOWANCE (32 * MIB)
#define MOST_REGRET (256 * MIB)

/* Less than this is not worth a purge. */
#define IDLE_BYTES (512 * KIB)

static struct {
    size_t unused; /* Free and dirty, less what the last purge left. */
    size_t purged; /* What purges of an excess gave up, and has not been asked for again. */
    size_t regret; /* What has been asked for again. */
    size_t least_unused, most_unused; /* In this period. */
    _Atomic size_t threshold;
} kept = {.threshold = NO_THRESHOLD};

void retention_note_take(size_t size, size_t dirty)
{
    kept.unused -= least(kept.unused, dirty);
    kept.least_unused = least(kept.least_unused, kept.unused);
    size_t regretted = least(size - dirty, kept.purged);
    kept.purged -= regretted;
    kept.regret += regretted;
}

void retention_note_give(size_t size)
{
    kept.unused += size;
    kept.most_unused = most(kept.most_unused, kept.unused);
    if (retention_is_pending())
        doorbell_ring();
}

void retention_note_purge(enum purge_cause cause)
{
    if (cause == PURGE_EXCESS)
        kept.purged += kept.unused;
    kept.unused = kept.least_unused = 0;
}

bool retention_is_exceeded(size_t live)
{
    if (retention_threshold() != NO_THRESHOLD)
        return kept.unused > retention_threshold();
    return kept.unused > FIRST_ALLOWANCE + least(kept.regret, most(MOST_REGRET, live));
}

bool retention_end_period(bool timed)
{
    /* A purge takes all, so the part that comes and goes must not be much the larger. */
    bool is_idle = kept.least_unused >= most(IDLE_BYTES, kept.most_unused / 4);
    if (timed) {
        kept.regret =
            least(kept.regret, most(kept.regret / 2, kept.most_unused - kept.least_unused));
        kept.purged /= 2;
    }
    kept.least_unused = kept.most_unused = kept.unused;
    return is_idle && retention_threshold() == NO_THRESHOLD;
}

bool retention_is_pending(void)
{
    return kept.unused >= IDLE_BYTES && retention_threshold() == NO_THRESHOLD;
}

void retention_set_threshold(size_t bytes)
{
    relaxed_store(&kept.threshold, bytes);
}

size_t retention_threshold(void)
{
    return relaxed_load(&kept.threshold);
}
