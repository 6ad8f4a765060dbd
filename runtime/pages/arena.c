/* The only file that calls jemalloc. */
#include "runtime/pages/arena.h"

#include <errno.h>
#include <jemalloc/jemalloc.h>

#include "runtime/os/settings.h"
#include "runtime/pages/private_jemalloc.h"

/* Below this much live memory, one huge page would be a large part of the process. */
#define HUGE_PAGES_FROM (2 * MIB)

/* Unused pages go back at once when there are more than this; otherwise jemalloc lets them decay
 * over ten seconds. The allowance grows in a program that asks for them again. */
#define FIRST_ALLOWANCE (32 * MIB)

struct hooked_arena {
    extent_hooks_t hooks; /* First, so that a hook finds its arena. */
    enum arena name;
    _Atomic unsigned index; /* 0 until it is created. */
    _Atomic bool purging_zeroes;
};

static struct hooked_arena arenas[ARENA_LIMIT];

static struct {
    _Atomic size_t live[PLACEMENT_COUNT];
    _Atomic size_t peak[PLACEMENT_COUNT];
    _Atomic size_t held;   /* The most that was live since the last purge. */
    _Atomic size_t purged; /* What purges gave up and has not been asked for again. */
    _Atomic size_t allowance;
} bytes = {.allowance = FIRST_ALLOWANCE};

/* What fork handlers freed while jemalloc was locked. */
static THREAD_LOCAL void *freed_during_fork;

static int enter_jemalloc(void)
{
    ASSERT(!locks_taken || locks_held_for_fork());
    reentry_depth++;
    return errno;
}

static void leave_jemalloc(int saved_errno)
{
    errno = saved_errno;
    reentry_depth--;
}

static void *extend_arena(extent_hooks_t *hooks, void *wanted, size_t size, size_t alignment,
                          bool *zeroed, bool *committed, unsigned index)
{
    (void)index;
    if (wanted)
        return NULL;
    *zeroed = *committed = true;
    return range_extend(((struct hooked_arena *)hooks)->name, size, alignment);
}

/* jemalloc's hooks return false for success. */
static bool purge_pages(extent_hooks_t *hooks, void *start, size_t size, size_t offset,
                        size_t length, unsigned index)
{
    (void)size, (void)index;
    struct hooked_arena *arena = (struct hooked_arena *)hooks;
    char *pages = (char *)start + offset;
    /* calloc relies on purged pages being zero, and some emulators ignore the advice. */
    if (!relaxed_load(&arena->purging_zeroes)) {
        *(volatile char *)pages = 1;
        if (!kernel_advise(pages, length, MADV_DONTNEED) || *(volatile char *)pages)
            return true;
        relaxed_store(&arena->purging_zeroes, true);
    }
    return !kernel_advise(pages, length, MADV_DONTNEED);
}

static bool allow_split(extent_hooks_t *hooks, void *start, size_t size, size_t first_size,
                        size_t second_size, bool committed, unsigned index)
{
    (void)hooks, (void)start, (void)size, (void)first_size, (void)second_size, (void)committed,
        (void)index;
    return false;
}

static bool allow_merge(extent_hooks_t *hooks, void *first, size_t first_size, void *second,
                        size_t second_size, bool committed, unsigned index)
{
    (void)hooks, (void)first, (void)first_size, (void)second, (void)second_size, (void)committed,
        (void)index;
    return false;
}

/* `name` is that of the setting for arena 0. */
static void control(unsigned index, const char *name, void *value, size_t size)
{
    size_t path[3];
    size_t length = sizeof path / sizeof *path;
    if (mallctlnametomib(name, path, &length) != 0)
        return;
    path[1] = index;
    mallctlbymib(path, length, NULL, NULL, value, size);
}

static unsigned create_arena(extent_hooks_t *hooks)
{
    /* jemalloc 5.3 can keep its own records off huge pages and cold windows. */
    struct {
        extent_hooks_t *hooks;
        bool hooks_serve_metadata;
    } configuration = {hooks, false};
    unsigned index = 0;
    size_t size = sizeof index;
    if (mallctl("experimental.arenas_create_ext", &index, &size, &configuration,
                sizeof configuration) != 0 &&
        mallctl("arenas.create", &index, &size, &hooks, sizeof(void *)) != 0)
        return 0;
    size_t largest_step = 32 * MIB;
    control(index, "arena.0.retain_grow_limit", &largest_step, sizeof largest_step);
    return index;
}

/* Arenas are created on first use. Of two threads that race, one leaves an empty arena behind. */
static unsigned index_of(enum arena name)
{
    unsigned index = atomic_load(&arenas[name].index);
    if (likely(index))
        return index;
    unsigned created = create_arena(&arenas[name].hooks);
    return atomic_compare_exchange_strong(&arenas[name].index, &index, created) ? created : index;
}

bool arena_start(void)
{
    for (enum arena name = ARENA_NONE + 1; name < ARENA_LIMIT; name++) {
        arenas[name].name = name;
        arenas[name].hooks = (extent_hooks_t){.alloc = extend_arena,
                                              .purge_forced = purge_pages,
                                              .split = allow_split,
                                              .merge = allow_merge};
    }
#ifdef PRIVATE_JEMALLOC
    private_jemalloc_configure();
#endif
    int saved_errno = enter_jemalloc();
    bool started = range_start() && index_of(ARENA_SMALL_PAGES);
    leave_jemalloc(saved_errno);
    return started;
}

enum arena arena_choose(enum placement placement, bool will_fill)
{
    if (placement == COLD)
        return ARENA_COLD;
    if (will_fill && relaxed_load(&bytes.peak[ORDINARY]) >= HUGE_PAGES_FROM &&
        settings()->huge_pages)
        return ARENA_HUGE_PAGES;
    return ARENA_SMALL_PAGES;
}

static size_t live_bytes(void)
{
    return relaxed_load(&bytes.live[ORDINARY]) + relaxed_load(&bytes.live[COLD]);
}

/* Only `live` is exact. The other figures steer purging, where a lost update does no harm. */
static void count_taken(const void *memory, size_t size)
{
    enum placement placement = placement_of(memory);
    size_t placed = relaxed_add(&bytes.live[placement], size) + size;
    if (placed > relaxed_load(&bytes.peak[placement]))
        relaxed_store(&bytes.peak[placement], placed);

    size_t live = live_bytes();
    size_t held = relaxed_load(&bytes.held);
    if (live <= held)
        return;
    relaxed_store(&bytes.held, live);
    size_t purged = relaxed_load(&bytes.purged);
    size_t regretted = live - held < purged ? live - held : purged;
    if (regretted) {
        relaxed_store(&bytes.purged, purged - regretted);
        relaxed_add(&bytes.allowance, regretted);
    }
}

static size_t unused_bytes(void)
{
    size_t live = live_bytes();
    size_t held = relaxed_load(&bytes.held);
    return held > live ? held - live : 0;
}

static void purge(void)
{
    relaxed_store(&bytes.held, live_bytes());
    for (enum arena name = ARENA_NONE + 1; name < ARENA_LIMIT; name++) {
        unsigned index = atomic_load(&arenas[name].index);
        if (index)
            control(index, "arena.0.purge", NULL, 0);
    }
}

static void count_given(const void *memory, size_t size)
{
    ASSERT(relaxed_load(&bytes.live[placement_of(memory)]) >= size);
    relaxed_add(&bytes.live[placement_of(memory)], -size);
    size_t unused = unused_bytes();
    if (unused > relaxed_load(&bytes.allowance)) {
        relaxed_add(&bytes.purged, unused);
        purge();
    }
}

/* jemalloc's thread cache mixes arenas, so it would hand cold blocks to hot callers. */
static int cache_flag(enum arena arena)
{
    return arena == ARENA_COLD ? MALLOCX_TCACHE_NONE : 0;
}

static void *take_from(enum arena arena, size_t size, int flags)
{
    int saved_errno = enter_jemalloc();
    unsigned index = index_of(arena);
    void *memory = index ? mallocx(size, flags | MALLOCX_ARENA(index)) : NULL;
    if (memory && range_arena_of(memory) == ARENA_NONE) {
        /* A shared jemalloc's cache may hold blocks that others took from its own arenas. */
        dallocx(memory, MALLOCX_TCACHE_NONE);
        memory = NULL;
    }
    if (memory)
        count_taken(memory, sallocx(memory, 0));
    leave_jemalloc(saved_errno);
    return memory;
}

/* Under `ulimit -v`, the only room left may be what the other ordinary arena has freed. */
static void *take(enum arena arena, size_t size, int flags)
{
    void *memory = take_from(arena, size, flags);
    if (memory || arena == ARENA_COLD || !kernel_limits_address_space())
        return memory;
    return take_from(arena == ARENA_HUGE_PAGES ? ARENA_SMALL_PAGES : ARENA_HUGE_PAGES, size, flags);
}

static void give_now(void *memory, int flags)
{
    size_t size = sallocx(memory, 0);
    dallocx(memory, flags);
    count_given(memory, size);
}

static void give(void *memory, int flags)
{
    if (unlikely(locks_held_for_fork())) {
        *(void **)memory = freed_during_fork;
        freed_during_fork = memory;
        return;
    }
    int saved_errno = enter_jemalloc();
    give_now(memory, flags);
    while (unlikely(freed_during_fork)) {
        memory = freed_during_fork;
        freed_during_fork = *(void **)memory;
        give_now(memory, MALLOCX_TCACHE_NONE);
    }
    leave_jemalloc(saved_errno);
}

void *arena_take_span(enum arena arena)
{
    return take(arena, SPAN_SIZE, MALLOCX_LG_ALIGN(SPAN_SHIFT) | MALLOCX_TCACHE_NONE);
}

void arena_give_span(void *memory)
{
    give(memory, MALLOCX_TCACHE_NONE);
}

void *arena_allocate(enum arena arena, size_t size, size_t alignment, bool zeroed)
{
    int flags = cache_flag(arena) | (zeroed ? MALLOCX_ZERO : 0);
    if (alignment > LINE_SIZE)
        flags |= MALLOCX_LG_ALIGN(__builtin_ctzl(alignment));
    return take(arena, size, flags);
}

void arena_free(void *object)
{
    give(object, cache_flag(range_arena_of(object)));
}

size_t arena_usable_size(void *object)
{
    int saved_errno = enter_jemalloc();
    size_t size = sallocx(object, 0);
    leave_jemalloc(saved_errno);
    return size;
}

bool arena_resize_in_place(void *object, size_t size)
{
    if (reentry_depth)
        return false;
    int saved_errno = enter_jemalloc();
    size_t before = sallocx(object, 0);
    size_t after = xallocx(object, size, 0, 0);
    if (after > before)
        count_taken(object, after - before);
    else
        count_given(object, before - after);
    leave_jemalloc(saved_errno);
    return after >= size && after != before;
}

bool arena_purge(void)
{
    int saved_errno = enter_jemalloc();
    bool any = unused_bytes() > 0;
    mallctl("thread.tcache.flush", NULL, NULL, NULL, 0);
    purge();
    leave_jemalloc(saved_errno);
    return any;
}

struct arena_usage arena_usage(enum placement placement)
{
    return (struct arena_usage){relaxed_load(&bytes.live[placement]),
                                relaxed_load(&bytes.peak[placement])};
}
