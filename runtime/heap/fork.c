/* These handlers hold nothing, and the heaps are safe in a fork that runs none; see locks.h. They
 * freeze the cold files, spare a child the loss of the two heaps that it needs, and start its
 * background thread. */
#include <pthread.h>
#include <sys/single_threaded.h>

#include "runtime/heap/thread.h"
#include "runtime/pages/cold_files.h"
#include "runtime/sharing/background.h"
#include "runtime/sharing/roster.h"

#define BARRED_COUNT 2
static THREAD_LOCAL struct heap *barred[BARRED_COUNT];

static void prepare(void)
{
    cold_files_begin_fork();
    if (__libc_single_threaded)
        return;
    barred[0] = own_heap();
    barred[1] = roster_common();
    for (size_t i = 0; i < BARRED_COUNT; i++) {
        if (barred[i])
            gate_bar_visits(barred[i]);
    }
}

static void allow_visits(bool in_child)
{
    for (size_t i = 0; i < BARRED_COUNT; i++) {
        if (barred[i])
            gate_allow_visits(barred[i], in_child);
        barred[i] = NULL;
    }
}

static void resume_parent(void)
{
    cold_files_end_fork(false);
    if (!__libc_single_threaded)
        allow_visits(false);
}

static void start_child(void)
{
    cold_files_end_fork(true);
    if (__libc_single_threaded)
        return;
    allow_visits(true);
    for (struct heap *heap = roster_first(); heap; heap = heap->next_heap) {
        if (heap != own_heap() || atomic_load(&heap->status) == HEAP_VISITED)
            gate_note_if_lost(heap);
    }
    /* In a training run, no allocation would ever take a heap. */
    if (background_forget() && thread_heap())
        background_join();
}

__attribute__((constructor)) static void register_fork_handlers(void)
{
    pthread_atfork(prepare, resume_parent, start_child);
}
