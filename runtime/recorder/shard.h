/* A shard is a heap with its own contexts and lock. Threads take the shards in turn, and an object
 * stays in the shard that allocated it.
 *
 * Locks are taken in this order: the clock's, the shards' by index, then any other. Every other
 * lock is held only inside one of those two kinds, so holding them all stops the recorder.
 */
#ifndef CALLSITE_RECORDER_SHARD_H
#define CALLSITE_RECORDER_SHARD_H

#include "runtime/recorder/lock.h"
#include "runtime/recorder/slabs.h"
#include "runtime/recorder/stack.h"

enum { SHARDS = 16 };

struct shard {
    _Alignas(64) struct slabs slabs; /* First, so that a block's owner is also its shard. */
    struct lock lock;
    struct contexts contexts;
    struct walker walker;
    uint64_t latest; /* The latest time at which an object was freed. */
    _Atomic uint64_t allocations;
    _Atomic uint64_t releases;
};
extern struct shard shards[SHARDS];

struct thread {
    long countdown; /* The clock's units that are left of `granted`. */
    long granted;
    struct shard *shard;
    uint64_t random;
    /* The thread is in the recorder, so any further call comes from a signal or fork handler, or
     * from libc on the recorder's behalf. It must take no lock. */
    volatile bool inside;
};
extern _Thread_local struct thread this_thread __attribute__((tls_model("initial-exec")));

struct shard *shard_assign(void);

static inline struct shard *shard_of_this_thread(void)
{
    return this_thread.shard ? this_thread.shard : shard_assign();
}

static inline struct tally *shard_tally(struct shard *shard, struct object object)
{
    return &shard->contexts.tallies.items[object.record->tally];
}

/* Adds one to a count that only the holder of the shard's lock changes. */
static inline void shard_count(_Atomic uint64_t *count)
{
    atomic_store_explicit(count, atomic_load_explicit(count, memory_order_relaxed) + 1,
                          memory_order_relaxed);
}

#endif
