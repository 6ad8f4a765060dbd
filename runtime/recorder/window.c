#include "runtime/recorder/window.h"

#include <string.h>

#include "runtime/recorder/objects/clock.h"
#include "runtime/recorder/objects/loads.h"
#include "runtime/recorder/output/snapshot.h"
#include "runtime/recorder/process.h"

static void start_life_again(struct object object, void *shard)
{
    usage_restart(object, &run_clock.timeline, shard_tally(shard, object));
}

static void start_again(void)
{
    snapshot_resume();
    clock_start();
    slices_clear_cells();
    loads_forget();
    for (struct shard *shard = shards; shard < shards + SHARDS; shard++) {
        shard_forget_counts(shard);
        slabs_visit(&shard->slabs, VISIT_ALL, start_life_again, shard);
    }
}

int window_open(void)
{
    if (!process_enter())
        return EDEADLK;
    /* A shard's holder may be a thread that the program has suspended, as a collector does. */
    lock_take(&run_clock.lock);
    size_t stopped = 0;
    while (stopped < SHARDS && lock_wait(&shards[stopped].lock, false))
        stopped++;
    if (stopped == SHARDS)
        start_again();
    for (size_t i = 0; i < stopped; i++)
        lock_release(&shards[i].lock);
    lock_release(&run_clock.lock);
    process_leave();
    return stopped == SHARDS ? 0 : EBUSY;
}

int window_close(char *path, size_t room)
{
    process_notice_fork();
    strncpy(path, snapshot_path(), room - 1);
    return snapshot_write_last();
}
