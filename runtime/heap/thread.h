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

/* Sends the thread's next allocation of any size to the slow path. */
void thread_empty_lists(void);

/* Returns all free pages of all threads to the system, and tells whether there were any. */
bool thread_trim_all(void);

#endif
