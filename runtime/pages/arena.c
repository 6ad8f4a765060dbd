#include "runtime/pages/arena.h"

#include <string.h>

#include "runtime/os/settings.h"

/* Below this much live memory, one huge page would be a large part of the process. */
#define HUGE_PAGES_FROM (2 * MIB)

/* Unused pages go back at once when there are more than this. The allowance grows in a program that
 * asks for them again. */
#define FIRST_ALLOWANCE (32 * MIB)

/* They also go back when this much has gone unused for a whole period. */
#define IDLE_BYTES MIB
#define PERIOD_SECONDS 10
#define CALLS_PER_CLOCK 64

/* Written under LOCK_PAGES. */
static struct {
    _Atomic size_t live, peak;
} usage[PLACEMENT_COUNT] START_UP_DATA;

/* Under LOCK_PAGES. These only steer purging. */
static struct {
    size_t unused; /* Free and dirty, less what the last purge left. */
    size_t purged; /* What purges gave up and has not been asked for again. */
    size_t allowance;
    size_t least_unused; /* In this period. */
    long period_end;
    unsigned calls;
} retention = {.allowance = FIRST_ALLOWANCE};

bool arena_start(void)
{
    return locks_start() && range_start();
}

enum arena arena_choose(enum placement placement, bool will_fill)
{
    if (placement == COLD)
        return ARENA_COLD;
    if (will_fill && relaxed_load(&usage[ORDINARY].peak) >= HUGE_PAGES_FROM &&
        settings()->huge_pages)
        return ARENA_HUGE_PAGES;
    return ARENA_SMALL_PAGES;
}

struct arena_usage arena_usage(enum placement placement)
{
    return (struct arena_usage){relaxed_load(&usage[placement].live),
                                relaxed_load(&usage[placement].peak)};
}

static void count_live(const void *memory, size_t change)
{
    enum placement placement = placement_of(memory);
    size_t live = relaxed_load(&usage[placement].live) + change;
    ASSERT(live <= range_size());
    relaxed_store(&usage[placement].live, live);
    if (live > relaxed_load(&usage[placement].peak))
        relaxed_store(&usage[placement].peak, live);
}

/* calloc relies on purged pages being zero, and some emulators ignore the advice. */
static bool discard(struct extent pages)
{
    static _Atomic bool proven[ARENA_LIMIT];
    _Atomic bool *zeroes = &proven[range_arena_of(pages.start)];
    if (relaxed_load(zeroes))
        return kernel_advise(pages.start, pages.size, MADV_DONTNEED);
    volatile char *probe = pages.start;
    *probe = 1;
    bool worked = kernel_advise(pages.start, pages.size, MADV_DONTNEED) && !*probe;
    if (worked)
        relaxed_store(zeroes, true);
    return worked;
}

/* The lock is let go for each system call, during which the pages count as taken. Under
 * `ulimit -v`, the addresses are given up too where a whole zone is free, and the allowance does
 * not grow. */
static bool purge(void)
{
    retention.unused = retention.least_unused = 0;
    bool any = false;
    bool needs_addresses = kernel_limits_address_space();
    if (needs_addresses)
        retention.purged = 0;
    for (char *from = (char *)range_base();;) {
        struct extent pages = runs_next_to_purge(from, needs_addresses);
        if (!pages.size)
            return any;
        from = pages.start + pages.size;
        runs_take(pages);
        if (needs_addresses && pages.size == HUGE_PAGE_SIZE) {
            runs_mark_clean(pages);
            range_vacate(pages);
            any = true;
            continue;
        }
        unlock(LOCK_PAGES);
        bool discarded = discard(pages);
        lock(LOCK_PAGES);
        if (discarded)
            runs_mark_clean(pages);
        runs_give(pages);
        any |= discarded;
    }
}

bool arena_purge(void)
{
    lock(LOCK_PAGES);
    bool any = purge();
    unlock(LOCK_PAGES);
    return any;
}

static bool period_ends_idle(void)
{
    if (retention.unused < IDLE_BYTES || ++retention.calls % CALLS_PER_CLOCK)
        return false;
    long now = kernel_seconds();
    if (now < retention.period_end)
        return false;
    bool idle = retention.least_unused >= IDLE_BYTES;
    retention.least_unused = retention.unused;
    retention.period_end = now + PERIOD_SECONDS;
    return idle;
}

static void purge_if_due(void)
{
    if (retention.unused > retention.allowance) {
        retention.purged += retention.unused;
        purge();
    } else if (period_ends_idle()) {
        purge();
    }
}

static struct dirt take_run(struct extent run)
{
    struct dirt dirt = runs_take(run);
    count_live(run.start, run.size);
    retention.unused -= least(retention.unused, dirt.bytes);
    retention.least_unused = least(retention.least_unused, retention.unused);
    size_t regretted = least(run.size - dirt.bytes, retention.purged);
    retention.purged -= regretted;
    retention.allowance += regretted;
    return dirt;
}

static char *find_or_extend(enum arena arena, size_t size, size_t alignment)
{
    char *memory = runs_find(arena, size, alignment);
    if (memory)
        return memory;
    size_t needed = alignment > STEP_SIZE ? size + alignment : size;
    struct extent fresh = range_extend(arena, needed);
    if (!fresh.size && kernel_limits_address_space() && purge())
        fresh = range_extend(arena, needed);
    if (fresh.size) {
        runs_give(fresh);
        return runs_find(arena, size, alignment);
    }
    /* The only room left may be what the other ordinary arena has freed. */
    if (arena == ARENA_COLD)
        return NULL;
    return runs_find(arena == ARENA_HUGE_PAGES ? ARENA_SMALL_PAGES : ARENA_HUGE_PAGES, size,
                     alignment);
}

void *arena_take(enum arena arena, size_t size, size_t alignment, bool zeroed)
{
    if (size > LARGEST_RANGE || alignment > LARGEST_RANGE)
        return NULL;
    lock(LOCK_PAGES);
    char *memory = find_or_extend(arena, size, alignment);
    struct dirt dirt = memory ? take_run((struct extent){memory, size}) : (struct dirt){0};
    purge_if_due();
    unlock(LOCK_PAGES);
    if (zeroed && dirt.bytes)
        memset(dirt.within.start, 0, dirt.within.size);
    return memory;
}

bool arena_take_at(void *memory, size_t size)
{
    struct extent run = {memory, size};
    lock(LOCK_PAGES);
    bool is_free = runs_are_free(run);
    if (is_free)
        take_run(run);
    unlock(LOCK_PAGES);
    return is_free;
}

void arena_give(void *memory, size_t size)
{
    lock(LOCK_PAGES);
    runs_give((struct extent){memory, size});
    count_live(memory, -size);
    retention.unused += size;
    purge_if_due();
    unlock(LOCK_PAGES);
}

void arena_give_and_reset(void *memory, size_t size, bool reusable)
{
    ASSERT(placement_of(memory) == COLD);
    if (reusable || kernel_limits_address_space())
        reusable = kernel_renew(memory, size) && kernel_name_with_windows(memory, size, "cold");
    else
        kernel_block_off(memory, size);
    lock(LOCK_PAGES);
    if (reusable) {
        runs_mark_clean((struct extent){memory, size});
        runs_give((struct extent){memory, size});
    }
    count_live(memory, -size);
    unlock(LOCK_PAGES);
}
