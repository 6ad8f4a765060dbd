/* A thread's life: it takes a heap on first need, and leaves it behind when it exits. */
#ifndef CALLSITE_THREAD_H
#define CALLSITE_THREAD_H

#include "runtime/heap/heap.h"

bool thread_start_up(void);

struct heap *thread_take_heap(void);

/* NULL once the thread is exiting, or if there is no memory. */
static inline struct heap *thread_heap(void)
{
    return likely(this_thread.owner != NO_HEAP) ? (struct heap *)this_thread.owner
                                                : thread_take_heap();
}

/* A thread with no heap calls this when it frees. It gets one, for its outbox, if it keeps on. */
void thread_note_free_without_heap(void);

/* Gives up all that the thread holds and does not use. Its lists are then empty. */
void thread_trim(void);

#endif
