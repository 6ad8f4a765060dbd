#include "runtime/recorder/objects/clock.h"

#include "runtime/recorder/objects/reuse.h"

/* Grants start small, so that short threads count, and stay short beside a tick. */
enum { FIRST_GRANT = 16, LARGEST_GRANT = CLOCK_WATCHED_PART * ABI_WATCHED_TURNS };

struct run_clock run_clock;

#ifdef __x86_64__
uintptr_t clock_countdown(void)
{
    return (uintptr_t)&this_thread.countdown - (uintptr_t)__builtin_thread_pointer();
}

static long inline_turns_spent(void)
{
    return 0;
}
#else
/* Rebuilt code has no safe way to a thread's own word, so all threads count down this one. */
static _Atomic long shared_countdown = FIRST_GRANT * FIRST_GRANT;

uintptr_t clock_countdown(void)
{
    return (uintptr_t)&shared_countdown;
}

static long inline_turns_spent(void)
{
    const long grant = FIRST_GRANT * FIRST_GRANT;
    return grant - atomic_exchange(&shared_countdown, grant);
}
#endif

void clock_start(void)
{
    timeline_start(&run_clock.timeline);
    run_clock.time = 0;
    this_thread.countdown = this_thread.granted = 0;
    units_set_tick(0);
}

static void harvest(struct object object, void *shard)
{
    struct tally *tally = shard_tally(shard, object);
    usage_harvest(object, &run_clock.timeline, tally);
    slabs_read_reuse(object, true, &tally->settled.reuse);
}

static void end_epoch(void)
{
    for (struct shard *shard = shards; shard < shards + SHARDS; shard++) {
        /* The holder may be a thread that this one has suspended, as a garbage collector does. */
        if (!shard->allocations || !lock_wait(&shard->lock, false))
            continue;
        slabs_visit(&shard->slabs, VISIT_TOUCHED, harvest, shard);
        lock_release(&shard->lock);
    }
}

/* Whether far more was freed than allocated since the last call. */
static bool is_tearing_down(void)
{
    static uint64_t allocations_before;
    static uint64_t releases_before;
    uint64_t allocations = 0;
    uint64_t releases = 0;
    for (const struct shard *shard = shards; shard < shards + SHARDS; shard++) {
        allocations += shard->allocations;
        releases += shard->releases;
    }
    const bool tearing_down = releases - releases_before > 2 * (allocations - allocations_before);
    allocations_before = allocations;
    releases_before = releases;
    return tearing_down;
}

static int64_t left_of_tick(uint64_t now)
{
    const struct timeline *timeline = &run_clock.timeline;
    return (int64_t)(timeline->tick_start[timeline->tick] + timeline->tick_length - now);
}

/* The program's loop may be left by a longjmp from a handler, so none may run while locks are held.
 * Other threads wait here, which keeps them from running on unseen while the cells are read. */
static void end_tick(void)
{
    struct timeline *timeline = &run_clock.timeline;
    sigset_t mask;
    signals_block(&mask);
    lock_take(&run_clock.lock);
    if (left_of_tick(run_clock.time) <= 0) {
        if (timeline->tick == EPOCH_TICKS - 1)
            end_epoch();
        timeline_next_tick(timeline, run_clock.time, is_tearing_down());
        units_set_tick(timeline->tick);
    }
    lock_release(&run_clock.lock);
    signals_restore(&mask);
}

void clock_step(void)
{
    const long spent = this_thread.granted - this_thread.countdown + inline_turns_spent();
    const uint64_t now = atomic_fetch_add(&run_clock.time, spent) + spent;
    this_thread.countdown = this_thread.granted;
    reuse_step();
    if (left_of_tick(now) <= 0)
        end_tick();
    int64_t grant = 2 * this_thread.granted + FIRST_GRANT;
    grant = grant < LARGEST_GRANT ? grant : LARGEST_GRANT;
    const int64_t left = left_of_tick(now);
    this_thread.countdown = this_thread.granted = left > 0 && left < grant ? left : grant;
}
