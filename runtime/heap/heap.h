/* Heaps: blocks going out and coming back, from any thread, and heaps changing hands. */
#ifndef CALLSITE_HEAP_H
#define CALLSITE_HEAP_H

#include "runtime/heap/pool.h"

/* Never a span's owner. */
#define NO_HEAP ((uintptr_t)2)

extern THREAD_LOCAL uintptr_t thread_owner __attribute__((visibility("hidden")));
extern THREAD_LOCAL struct thread_lists thread_lists __attribute__((visibility("hidden")));

/* The calling thread's heap, or NULL. */
static inline struct heap *own_heap(void)
{
    return thread_owner == NO_HEAP ? NULL : (struct heap *)thread_owner;
}

/* The span of an untagged block in the calling thread's heap; NULL for any other pointer. */
static inline struct span *own_span(const void *object)
{
    size_t number = span_number_at(object);
    if (unlikely(!range_has_span(number)))
        return NULL;
    struct span *span = &range.spans[number];
    if (!span)
        __builtin_unreachable();
    return likely(span->owner == thread_owner) ? span : NULL;
}

/* An orphan, or else a new heap. NULL if there is no memory. */
struct heap *heap_adopt(void);
void heap_orphan(struct heap *heap);

void *heap_refill(struct heap *heap, struct pool *pool, void **head);

static inline void *heap_allocate(struct heap *heap, struct pool *pool, void **head)
{
    void *block = list_pop(head);
    return likely(block) ? block : heap_refill(heap, pool, head);
}

/* Frees a block of any heap. */
void heap_free(struct span *span, void *block);

/* Settles what was freed across threads, and gives up every empty span. */
void heap_trim(struct heap *heap);
void heap_trim_orphans(void);

#endif
