#include "runtime/heap/thread.h"

#include <pthread.h>

#include "runtime/heap/chunks.h"
#include "runtime/sharing/background.h"
#include "runtime/sharing/roster.h"
#include "runtime/sharing/upkeep.h"

/* glibc frees a few objects after a thread's destructors have run. A heap taken then would never
 * be given back. */
#define FREES_BEFORE_HEAP 256

static START_UP_DATA pthread_key_t exit_key;
static THREAD_LOCAL bool exiting;
static THREAD_LOCAL unsigned frees_without_heap;

static void close_chunks_of(struct site_state *states, size_t count)
{
    for (size_t i = 0; states && i < count; i++) {
        chunk_close(&states[i]);
        if (states[i].lines_taken)
            states[i].lines_taken = 0;
    }
}

static void close_chunks(struct heap *heap)
{
    close_chunks_of(heap->first_sites, SITES_IN_HEAP);
    for (uint32_t page = 0; page < heap->site_page_count; page++)
        close_chunks_of(heap->site_pages[page], SITES_PER_PAGE);
}

static void leave_heap(void *heap)
{
    exiting = true;
    background_part();
    close_chunks(heap);
    heap_orphan();
}

bool thread_start_up(void)
{
    return pthread_key_create(&exit_key, leave_heap) == 0;
}

static void take_heap(void)
{
    struct heap *heap = exiting ? NULL : roster_adopt();
    if (!heap)
        return;
    /* The next call may allocate. */
    heap_hold(heap);
    if (pthread_setspecific(exit_key, heap) != 0)
        heap_orphan();
}

struct heap *thread_take_heap(void)
{
    take_heap();
    if (own_heap())
        background_join();
    return own_heap();
}

/* The C library frees with locks held that starting a thread would need. */
void thread_note_free_without_heap(void)
{
    if (++frees_without_heap == FREES_BEFORE_HEAP)
        take_heap();
}

void thread_empty_lists(void)
{
    struct heap *heap = own_heap();
    if (!heap)
        return;
    close_chunks(heap);
    if (heap_enter_own()) {
        pool_close_all(heap);
        gate_leave(heap);
    }
}

bool thread_trim_all(void)
{
    thread_empty_lists();
    return upkeep_trim(own_heap());
}
