/* The time of the run. Each thread counts down a grant of turns by itself and adds them to the
 * shared time when they are spent; the thread that passes the end of a tick begins the next. */
#ifndef CALLSITE_RECORDER_CLOCK_H
#define CALLSITE_RECORDER_CLOCK_H

#include "runtime/recorder/objects/shard.h"

/* An allocation or a release takes about as long as so many turns of a loop. */
enum { CLOCK_ALLOCATOR_CALL = 4 };

/* Loads are watched in one turn in so many. */
enum { CLOCK_WATCHED_PART = 32 };

struct run_clock {
    struct timeline timeline;
    struct owned_lock lock; /* Held to change the timeline. */
    _Atomic uint64_t time;
};
extern struct run_clock run_clock;

/* Sets the time to 0. */
void clock_start(void);

/* The value of a training unit's `countdown`. */
uintptr_t clock_countdown(void);

/* Renews the calling thread's grant. The thread holds no lock. */
void clock_step(void);

static inline uint64_t clock_now(void)
{
    return relaxed_load(&run_clock.time) + (this_thread.granted - this_thread.countdown);
}

static inline void clock_spend(long turns)
{
    this_thread.countdown -= turns;
    if (this_thread.countdown < 0)
        clock_step();
}

#endif
