#include "runtime/recorder/process.h"

#include <errno.h>
#include <pthread.h>
#include <unistd.h>

#include "runtime/recorder/objects/clock.h"
#include "runtime/recorder/objects/loads.h"
#include "runtime/recorder/output/snapshot.h"
#include "runtime/recorder/unwind/modules.h"

_Atomic int *process_id;

enum { RECOVERING = -1 };

static void (*child_hook)(void);

static void begin_run(void)
{
    clock_start();
    snapshot_name_process();
    *process_id = kernel_process();
}

static void recover(void)
{
    lock_release(&run_clock.lock);
    units_recover();
    slices_recover();
    modules_recover();
    loads_forget();
    for (struct shard *shard = shards; shard < shards + SHARDS; shard++)
        shard_recover(shard);
    run_clock.timeline.generation++;
}

void process_become_child(void)
{
    const int saved_errno = errno;
    if (atomic_compare_exchange_strong(process_id, &(int){0}, RECOVERING)) {
        recover();
        begin_run();
    }
    while (*process_id == RECOVERING)
        kernel_pause(0);
    errno = saved_errno;
}

/* One of the program's handlers may have run first, and allocated. */
static void in_child(void)
{
    if (*process_id && *process_id != kernel_process()) {
        /* This kernel or emulator wipes nothing. */
        slices_clear_cells();
        *process_id = 0;
    }
    if (!process_enter())
        return;
    child_hook();
    process_leave();
}

bool process_start(void (*hook)(void))
{
    process_id = kernel_map(kernel_page_size());
    if (!process_id)
        return false;
    kernel_advise((void *)process_id, kernel_page_size(), MADV_WIPEONFORK);
    child_hook = hook;
    begin_run();
    return pthread_atfork(NULL, NULL, in_child) == 0;
}

bool process_owns_recorder(void)
{
    process_notice_fork();
    return *process_id == kernel_process();
}
