/* Heaps: blocks going out and coming back, from any thread, and heaps changing hands. */
#ifndef CALLSITE_HEAP_H
#define CALLSITE_HEAP_H

#include "runtime/heap/pool.h"

/* Never a span's owner. */
#define NO_HEAP KIND_BITS

/* The table of a thread that has no heap. It is never written. */
extern struct pool no_table[TABLE_LENGTH] __attribute__((visibility("hidden")));

extern THREAD_LOCAL struct thread_state {
    uintptr_t owner; /* The thread's heap, or NO_HEAP. */
    /* From no_table to the heap's table, and to the row that the context word selects there. Inline
     * code reads both. */
    uintptr_t to_table, to_row;
} this_thread __attribute__((visibility("hidden")));

static inline struct pool *own_pool(size_t index)
{
    return (struct pool *)((uintptr_t)&no_table[index] + this_thread.to_table);
}

static inline struct pool *context_pool(size_t size_class)
{
    return (struct pool *)((uintptr_t)&no_table[size_class] + this_thread.to_row);
}

static inline unsigned long context_word(void)
{
    return this_thread.to_row - this_thread.to_table;
}

static inline void set_context_word(unsigned long word)
{
    this_thread.to_row = this_thread.to_table + word;
}

/* The calling thread's heap, or NULL. */
static inline struct heap *own_heap(void)
{
    return this_thread.owner == NO_HEAP ? NULL : (struct heap *)this_thread.owner;
}

/* The span of a block with no tag or flag in the calling thread's heap; NULL for any other pointer.
 */
static inline struct span *own_span(const void *object)
{
    size_t number = span_number_at(object);
    if (unlikely(!range_has_span(number)))
        return NULL;
    struct span *span = &range.spans[number];
    if (!span)
        __builtin_unreachable();
    return likely(span->owner == this_thread.owner) ? span : NULL;
}

/* An orphan, or else a new heap. NULL if there is no memory. */
struct heap *heap_adopt(void);
void heap_orphan(struct heap *heap);

void *heap_refill(struct heap *heap, struct pool *pool);

static inline void *heap_allocate(struct heap *heap, struct pool *pool)
{
    void *block = pool_pop(pool);
    return likely(block) ? block : heap_refill(heap, pool);
}

/* Frees a block of any heap. */
void heap_free(struct span *span, void *block);

/* Takes in what other threads have freed. */
void heap_receive(struct heap *heap);

/* Settles what was freed across threads, and gives up every empty span. */
void heap_trim(struct heap *heap);
void heap_trim_orphans(void);

#endif
