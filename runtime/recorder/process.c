#include "runtime/recorder/process.h"

#include <errno.h>
#include <pthread.h>
#include <unistd.h>

#include "runtime/recorder/objects/clock.h"
#include "runtime/recorder/output/snapshot.h"

const volatile int *process_id;

static int *id_page;
static void (*child_hook)(void);

/* False during a fork from a signal handler that interrupted the recorder. */
static THREAD_LOCAL bool stopped_for_fork;

static void begin_run(void)
{
    *id_page = getpid();
    clock_start();
    snapshot_name_process();
}

static void release_all(void)
{
    for (struct shard *shard = shards; shard < shards + SHARDS; shard++)
        lock_release(&shard->lock);
    lock_release(&run_clock.lock);
}

void process_become_child(void)
{
    const int saved_errno = errno;
    release_all();
    for (struct shard *shard = shards; shard < shards + SHARDS; shard++) {
        contexts_reset(&shard->contexts);
        shard->latest = 0;
    }
    run_clock.timeline.generation++;
    begin_run();
    errno = saved_errno;
}

static void before_fork(void)
{
    stopped_for_fork = process_enter();
    if (!stopped_for_fork)
        return;
    lock_take(&run_clock.lock);
    for (struct shard *shard = shards; shard < shards + SHARDS; shard++)
        lock_take(&shard->lock);
}

static void in_parent(void)
{
    if (!stopped_for_fork)
        return;
    release_all();
    process_leave();
}

static void in_child(void)
{
    if (!stopped_for_fork)
        return;
    slices_clear_cells();
    process_become_child();
    child_hook();
    process_leave();
}

bool process_start(void (*hook)(void))
{
    id_page = kernel_map(kernel_page_size());
    if (!id_page)
        return false;
    kernel_advise(id_page, kernel_page_size(), MADV_WIPEONFORK);
    process_id = id_page;
    child_hook = hook;
    begin_run();
    return pthread_atfork(before_fork, in_parent, in_child) == 0;
}

bool process_owns_recorder(void)
{
    if (process_enter())
        process_leave();
    return process_id[0] == getpid();
}
