#include "runtime/heap/thread.h"

#include <pthread.h>

#include "runtime/heap/chunks.h"
#include "runtime/heap/large.h"

/* glibc frees a few objects after a thread's destructors have run. A heap taken then would never
 * be given back. */
#define FREES_BEFORE_HEAP 256

static START_UP_DATA pthread_key_t exit_key;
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

static void hold(struct heap *heap)
{
    unsigned long word = context_word();
    this_thread.owner = heap ? (uintptr_t)heap : NO_HEAP;
    this_thread.to_table = heap ? (uintptr_t)heap->table - (uintptr_t)no_table : 0;
    set_context_word(word);
}

static void leave_heap(void *heap)
{
    exiting = true;
    close_chunks(heap);
    large_give_up_kept(heap);
    hold(NULL);
    heap_orphan(heap);
}

bool thread_start_up(void)
{
    return pthread_key_create(&exit_key, leave_heap) == 0;
}

struct heap *thread_take_heap(void)
{
    struct heap *heap = exiting ? NULL : heap_adopt();
    if (!heap)
        return NULL;
    /* The next call may allocate. */
    hold(heap);
    if (pthread_setspecific(exit_key, heap) == 0)
        return heap;
    hold(NULL);
    heap_orphan(heap);
    return NULL;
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
    large_give_up_kept(heap);
    heap_trim(heap);
}
