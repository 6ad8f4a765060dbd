#include "runtime/recorder/objects/shard.h"

struct shard shards[SHARDS];
THREAD_LOCAL struct thread this_thread;

struct shard *shard_assign(void)
{
    static _Atomic unsigned threads;
    const unsigned number = threads++;
    /* A seed that depends only on the order of threads makes sampled runs repeat. */
    this_thread.random = (number + 1) * 0x9e3779b97f4a7c15U;
    this_thread.shard = &shards[number % SHARDS];
    return this_thread.shard;
}

void shard_forget_counts(struct shard *shard)
{
    contexts_reset(&shard->contexts);
    shard->latest = 0;
}

void shard_recover(struct shard *shard)
{
    if (lock_break(&shard->lock)) {
        slabs_recover(&shard->slabs);
        /* The inherited objects need only calls, nodes and tallies, which are never changed once
         * they are in use. Without the tables, stacks are learned again under new numbers. */
        shard->walker = (struct walker){.calls = shard->walker.calls};
        shard->contexts.steps = (struct table){0};
    }
    shard_forget_counts(shard);
}
