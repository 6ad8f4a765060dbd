#include "runtime/heap/thread.h"

#include <pthread.h>

#include "runtime/heap/chunks.h"

/* glibc frees a few objects after a thread's destructors have run. A heap taken then would never
 * be given back. */
#define FREES_BEFORE_HEAP 256

static pthread_key_t exit_key;
static THREAD_LOCAL bool exiting;
static THREAD_LOCAL unsigned frees_without_heap;

static void close_chunks(struct heap *heap)
{
    for (uint32_t page = 0; page < heap->site_page_count; page++) {
        struct site_state *states = heap->site_pages[page];
        for (int i = 0; states && i < SITES_PER_PAGE; i++) {
            chunk_close(&states[i]);
            states[i].chunks_taken = 0;
        }
    }
}

static void leave_heap(void *heap)
{
    exiting = true;
    close_chunks(heap);
    thread_owner = NO_HEAP;
    heap_orphan(heap);
    for (size_t head = 0; CHECKED && head < HEAD_COUNT; head++)
        ASSERT(!thread_lists.heads[head]);
}

bool thread_start_up(void)
{
    return pthread_key_create(&exit_key, leave_heap) == 0;
}

struct heap *thread_take_heap(void)
{
    if (exiting || reentry_depth)
        return NULL;
    struct heap *heap = heap_adopt();
    if (!heap)
        return NULL;
    reentry_depth++;
    int error = pthread_setspecific(exit_key, heap);
    reentry_depth--;
    if (error) {
        heap_orphan(heap);
        return NULL;
    }
    thread_owner = (uintptr_t)heap;
    return heap;
}

void thread_note_free_without_heap(void)
{
    if (++frees_without_heap == FREES_BEFORE_HEAP)
        thread_take_heap();
}

void thread_trim(void)
{
    struct heap *heap = own_heap();
    if (!heap)
        return;
    close_chunks(heap);
    heap_trim(heap);
}
