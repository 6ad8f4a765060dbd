#include "runtime/pages/arena.h"

#include <string.h>

#include "runtime/colours/colouring.h"
#include "runtime/os/settings.h"
#include "runtime/pages/cold_arena.h"
#include "runtime/pages/cold_pages.h"
#include "runtime/pages/retention.h"
#include "runtime/pages/zones.h"

/* Below this much live memory, one huge page would be a large part of the process. */
#define HUGE_PAGES_FROM (2 * MIB)

/* Written under LOCK_PAGES. */
static struct {
    _Atomic size_t live, peak;
} usage[PLACEMENT_COUNT] START_UP_DATA;

static struct {
    _Atomic size_t total;
    size_t mark;        /* The most in use in this timed period or the last. */
    size_t recent_mark; /* In this one. */
} growth START_UP_DATA;

bool arena_start(void)
{
    return locks_start() && range_start();
}

enum arena arena_choose(enum placement placement, bool will_fill)
{
    if (placement != ORDINARY)
        return placement == COLD ? ARENA_COLD : ARENA_COLOURED;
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

size_t arena_live(void)
{
    return arena_usage(ORDINARY).live + arena_usage(COLD).live + arena_usage(COLOURED).live;
}

bool arena_is_busy(void)
{
    return relaxed_load(locks_count_since_fork()) >= HUGE_PAGES_FROM;
}

size_t arena_growth(void)
{
    return relaxed_load(&growth.total);
}

size_t arena_kept_bytes(void)
{
    size_t bytes = 0;
    for (size_t offset = 0; offset < range_size(); offset += CLAIM_SIZE) {
        lock(LOCK_PAGES);
        bytes += runs_count_dirt((struct extent){(char *)range_base() + offset, CLAIM_SIZE}).free;
        unlock(LOCK_PAGES);
    }
    return bytes;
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
    if (backing_at(pages.start) != BACKING_NONE)
        return cold_files_discard(pages);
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

/* The pages are taken. The lock is let go for the system call. */
static bool release(struct extent pages)
{
    zone_prepare_release(pages);
    unlock(LOCK_PAGES);
    bool discarded = discard(pages);
    lock(LOCK_PAGES);
    if (discarded)
        runs_mark_clean(pages);
    return discarded;
}

static void give_run(struct extent run)
{
    runs_give(run);
    if (unlikely(relaxed_load(&cold_files_wanted)))
        cold_arena_tidy(run);
}

/* The free bytes for which a purge breaks up a huge page. */
static size_t worth_a_split(enum purge kind)
{
    if (kind == PURGE_OVER_THRESHOLD || kind == PURGE_ALL)
        return 0;
    return kind == PURGE_CHEAP_EXCESS ? HUGE_PAGE_SIZE - HUGE_PAGE_SIZE / 4 : HUGE_PAGE_SIZE / 8;
}

/* Under `ulimit -v`, the addresses are given up too where a whole zone is free, and the allowance
 * does not grow. An idle purge goes by the limit as it was last seen: a small process meets no
 * other kind, and its sandbox may kill it for asking, as OpenSSH's does. */
static bool purge(enum purge kind)
{
    static bool needs_addresses;
    if (kind == PURGE_NOTHING)
        return false;
    if (kind != PURGE_IDLE)
        needs_addresses = kernel_limits_address_space();
    retention_begin_purge(kind);
    bool any = false;
    for (char *from = (char *)range_base();;) {
        struct extent pages = runs_next_to_purge(from, needs_addresses);
        if (!pages.size)
            return any;
        from = pages.start + pages.size;
        if (!zone_is_worth_splitting(pages, worth_a_split(kind))) {
            from = runs_pass_over_zone(pages.start);
            continue;
        }
        retention_note_purged(kind, runs_take(pages).bytes, !needs_addresses);
        if (needs_addresses && pages.size == HUGE_PAGE_SIZE) {
            zone_prepare_release(pages);
            if (backing_at(pages.start) != BACKING_NONE)
                cold_files_drop(pages);
            runs_mark_clean(pages);
            range_vacate(pages);
            any = true;
        } else {
            any |= release(pages);
            give_run(pages);
        }
    }
}

bool arena_purge(void)
{
    lock(LOCK_PAGES);
    bool any = purge(PURGE_ALL);
    unlock(LOCK_PAGES);
    return any;
}

void arena_end_period(bool timed)
{
    lock(LOCK_PAGES);
    if (timed) {
        growth.mark = growth.recent_mark;
        growth.recent_mark = arena_live();
    }
    purge(retention_end_period());
    unlock(LOCK_PAGES);
}

bool arena_has_idle_pages(void)
{
    lock(LOCK_PAGES);
    bool is_pending = retention_is_pending();
    unlock(LOCK_PAGES);
    return is_pending;
}

bool arena_lend_back(struct extent pages)
{
    lock(LOCK_PAGES);
    bool discarded = release(pages);
    unlock(LOCK_PAGES);
    return discarded;
}

void arena_use_again(struct extent pages)
{
    lock(LOCK_PAGES);
    runs_mark_dirty(pages);
    zones_note_use(pages);
    unlock(LOCK_PAGES);
    cold_files_reserve(pages);
}

static struct dirt take_run(struct extent run)
{
    if (placement_of(run.start) == COLD)
        cold_arena_prepare(run);
    struct dirt dirt = runs_take(run);
    count_live(run.start, run.size);
    retention_note_take(run.size, dirt.bytes);
    if (dirt.bytes < run.size)
        zones_note_use(run);
    if (!arena_is_busy())
        relaxed_add(locks_count_since_fork(), run.size);
    size_t live = arena_live();
    growth.recent_mark = most(growth.recent_mark, live);
    if (live > growth.mark) {
        relaxed_store(&growth.total, arena_growth() + live - growth.mark);
        growth.mark = live;
    }
    return dirt;
}

static size_t dirt_in(char *memory, size_t size)
{
    return runs_count_dirt((struct extent){memory, size}).all;
}

static char *find_used(enum arena arena, size_t size, size_t alignment)
{
    char *memory = runs_find(arena, size, alignment);
    return memory && dirt_in(memory, size) > size / 2 ? memory : NULL;
}

static struct extent extend(enum arena arena, size_t size)
{
    return arena == ARENA_COLD ? cold_arena_extend(size) : range_extend(arena, size, false);
}

static char *find_or_extend(enum arena arena, size_t size, size_t alignment)
{
    if (size > LARGEST_RANGE || alignment > LARGEST_RANGE)
        return NULL;
    __typeof__(runs_find) *find =
        arena == ARENA_COLD && cold_arena_spares_frozen_runs(arena_usage(COLD).peak)
            ? runs_find_unfrozen
            : runs_find;
    char *memory = find(arena, size, alignment);
    if (!memory && arena == ARENA_HUGE_PAGES)
        memory = find_used(ARENA_SMALL_PAGES, size, alignment);
    if (memory)
        return memory;
    size_t needed = alignment > STEP_SIZE ? size + alignment : size;
    struct extent fresh = extend(arena, needed);
    if (!fresh.size && kernel_limits_address_space() && purge(PURGE_ALL))
        fresh = extend(arena, needed);
    if (fresh.size) {
        runs_give(fresh);
        if ((memory = find(arena, size, alignment)))
            return memory;
    }
    /* The only room left may be frozen, or what the other ordinary arena has freed. */
    if (arena == ARENA_COLD || arena == ARENA_COLOURED)
        return runs_find(arena, size, alignment);
    return runs_find(arena == ARENA_HUGE_PAGES ? ARENA_SMALL_PAGES : ARENA_HUGE_PAGES, size,
                     alignment);
}

static void colour_whole_pages(const char *start, const char *end, unsigned traits)
{
    uintptr_t first = round_up((uintptr_t)start, COLOUR_PAGE), last = (uintptr_t)end & -COLOUR_PAGE;
    if (first < last)
        colouring_fill((void *)first, last - first, traits & TRAIT_STREAMED);
}

/* Dirty pages still have the colours that they were given. */
static void colour_clean_pages(struct extent run, struct dirt dirt, unsigned traits)
{
    if (dirt.bytes)
        colour_whole_pages(run.start, dirt.within.start, traits);
    colour_whole_pages(dirt.bytes ? extent_end(dirt.within) : run.start, extent_end(run), traits);
}

/* Ends a call that holds the lock, and has found free memory or none. */
static void *take_and_unlock(char *memory, size_t size, unsigned traits)
{
    struct dirt dirt = memory ? take_run((struct extent){memory, size}) : (struct dirt){0};
    unlock(LOCK_PAGES);
    if (unlikely(relaxed_load(&cold_files_wanted)) && memory && dirt.bytes < size)
        cold_files_reserve((struct extent){memory, size});
    if (unlikely(settings()->colouring) && placement_of(memory) == COLOURED)
        colour_clean_pages((struct extent){memory, size}, dirt, traits);
    if (traits & TRAIT_ZEROED && dirt.bytes)
        memset(dirt.within.start, 0, dirt.within.size);
    return memory;
}

void *arena_take(enum arena arena, size_t size, size_t alignment, unsigned traits)
{
    lock(LOCK_PAGES);
    return take_and_unlock(find_or_extend(arena, size, alignment), size, traits);
}

static char *find_by_evidence(const struct request *request)
{
    size_t size = request->size;
    if (size > LARGEST_RANGE || request->alignment > LARGEST_RANGE ||
        arena_choose(ORDINARY, true) != ARENA_HUGE_PAGES)
        return find_or_extend(ARENA_SMALL_PAGES, size, request->alignment);
    char *memory = find_used(ARENA_HUGE_PAGES, size, request->alignment);
    if (memory || (memory = find_used(ARENA_SMALL_PAGES, size, request->alignment)))
        return memory;
    memory =
        find_or_extend(arena_choose(ORDINARY, evidence_favours(request)), size, request->alignment);
    if (memory && dirt_in(memory, size) <= size / 8)
        evidence_sample(request->block_size, (struct extent){memory, size});
    return memory;
}

void *arena_take_by_evidence(const struct request *request)
{
    lock(LOCK_PAGES);
    return take_and_unlock(find_by_evidence(request), request->size, request->traits);
}

bool arena_take_at(void *memory, size_t size)
{
    lock(LOCK_PAGES);
    return take_and_unlock(runs_are_free((struct extent){memory, size}) ? memory : NULL, size, 0);
}

void arena_give(void *memory, size_t size)
{
    lock(LOCK_PAGES);
    give_run((struct extent){memory, size});
    count_live(memory, -size);
    purge(retention_note_give(size, arena_live()));
    unlock(LOCK_PAGES);
}

void arena_give_and_reset(void *memory, size_t size, bool reusable)
{
    ASSERT(placement_of(memory) == COLD);
    if (cold_files_touch((struct extent){memory, size}))
        reusable = cold_pages_renew((struct extent){memory, size});
    else if (reusable || kernel_limits_address_space())
        reusable = kernel_renew(memory, size) && kernel_name_with_windows(memory, size, "cold");
    else
        kernel_block_off(memory, size);
    lock(LOCK_PAGES);
    if (reusable) {
        runs_mark_clean((struct extent){memory, size});
        give_run((struct extent){memory, size});
    }
    count_live(memory, -size);
    unlock(LOCK_PAGES);
}
