/* The calling thread's heap: blocks going out and coming back. */
#ifndef CALLSITE_HEAP_H
#define CALLSITE_HEAP_H

#include "runtime/sharing/gate.h"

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

/* The span of a block in the calling thread's heap, if it has no tags, flags or missing slices;
 * NULL for any other pointer. */
static inline struct span *own_span(const void *object)
{
    size_t number = span_number_at(object);
    if (unlikely(!range_has_span(number)))
        return NULL;
    struct span *span = &range.spans[number];
    if (!span)
        __builtin_unreachable();
    return likely(relaxed_load(&span->owner) == this_thread.owner) ? span : NULL;
}

/* Makes this the calling thread's heap, or with NULL none. */
void heap_hold(struct heap *heap);

/* Goes inside the gate of the calling thread's heap, and returns that. NULL if there is none, or
 * none any more. */
static inline struct heap *heap_enter_own(void)
{
    struct heap *heap = own_heap();
    if (!heap || likely(gate_enter(heap)))
        return heap;
    heap_hold(NULL);
    return NULL;
}

/* Also does any upkeep that is due. */
void heap_leave(struct heap *heap);

/* From one of the thread's pools, which is open or at its home. NULL if there is no memory. After a
 * refill, `turnover` gets the bytes that the pool has handed out since that was last asked, unless
 * it is NULL. */
void *heap_allocate(struct pool *pool, size_t *turnover);

/* The fast path of a pool that is not ungated. NULL sends it to the slow path. */
static inline void *heap_pop(size_t index)
{
    struct heap *heap = own_heap();
    if (unlikely(!heap))
        return NULL;
    void *block = gate_try_enter(heap) ? pool_pop(&heap->table[index]) : NULL;
    gate_leave(heap);
    return block;
}

/* Frees a block of any heap, or stops the program if it is not one in use. */
void heap_free(struct span *span, void *block);

/* Only the test of that. */
void heap_require_in_use(const struct span *span, const void *block);

void heap_attend_and_leave(struct span *span);

/* As heap_free, for what own_span has accepted. A visitor that has taken the span since has left
 * the heap parked. */
static inline void heap_free_own(struct span *span, void *object)
{
    struct heap *heap = (struct heap *)this_thread.owner;
    if (unlikely(!gate_try_enter(heap)) || !block_seems_in_use(span, object))
        heap_free(span, object);
    else if (likely(pool_push(span, object)))
        gate_leave(heap);
    else
        heap_attend_and_leave(span);
}

/* Gives the calling thread's heap up for adoption. */
void heap_orphan(void);

#endif
