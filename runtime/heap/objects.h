/* Objects of every size, with no regard to sites. What returns a pointer returns NULL when the
 * runtime has no memory, and leaves the rest to the next allocator. Nothing here changes errno. */
#ifndef CALLSITE_OBJECTS_H
#define CALLSITE_OBJECTS_H

#include "runtime/heap/classes.h"
#include "runtime/heap/heap.h"

/* What a caller asks for, or knows, about a new object. */
enum trait {
    TRAIT_ZEROED = 1,
    /* It is growing, was densely used in training, or comes from plain operator new, whose large
     * callers are containers that fill from the front. */
    TRAIT_WILL_FILL = 2,
};

static inline void **shared_head(struct heap *heap, enum placement placement, size_t size_class)
{
    if (size_class < ROW_LENGTH)
        return &thread_lists.heads[(size_t)placement * ROW_LENGTH + size_class];
    return &heap->shared[placement][size_class].own_head;
}

void *object_allocate(size_t size, enum placement placement, unsigned traits);

/* `alignment` is a power of two. */
void *object_allocate_aligned(size_t size, size_t alignment, enum placement placement);

/* `span` is span_holding(object). False for a pointer that the runtime did not allocate, which is
 * left alone. */
bool object_free(struct span *span, void *object);

/* 0 for such a pointer. */
size_t object_usable_size(void *object);

/* Whether an object may stay in a block that it would use this much of. */
static inline bool block_fits(size_t size, size_t usable)
{
    return size <= usable && size + ABI_GRANULE > usable / 2;
}

/* Resizes an object without copying it, or returns NULL. */
void *object_resize(void *object, size_t usable, size_t size);

#endif
