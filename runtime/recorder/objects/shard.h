/* A shard has slabs, contexts and a lock of its own. Threads take the shards in turn, and an object
 * stays in the shard that allocated it.
 *
 * Locks are taken in this order: the clock's, the shards' by index, then any other. Objects,
 * contexts and modules change only under a shard's lock.
 */
#ifndef CALLSITE_RECORDER_SHARD_H
#define CALLSITE_RECORDER_SHARD_H

#include "runtime/recorder/base/owned_lock.h"
#include "runtime/recorder/objects/slabs.h"
#include "runtime/recorder/unwind/stack.h"

enum { SHARDS = 16 };

struct shard {
    _Alignas(LINE_SIZE) struct slabs slabs; /* First, so that a slice's owner is also its shard. */
    struct owned_lock lock;
    struct contexts contexts;
    struct walker walker;
    uint64_t latest; /* The latest time at which an object was freed. */
    _Atomic uint64_t allocations;
    _Atomic uint64_t releases;
};
extern struct shard shards[SHARDS];

struct thread {
    long countdown; /* The clock's turns that are left of `granted`. */
    long granted;
    struct shard *shard;
    uint64_t random;
    /* The thread is in the recorder, so any further call comes from a signal or fork handler, or
     * from libc on the recorder's behalf. It must take no lock. */
    volatile bool inside;
};
extern THREAD_LOCAL struct thread this_thread;

struct shard *shard_assign(void);

void shard_forget_counts(struct shard *shard);

/* In a forked child: mends the shard if it was in use, and forgets its counts. */
void shard_recover(struct shard *shard);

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
    relaxed_store(count, relaxed_load(count) + 1);
}

#endif
