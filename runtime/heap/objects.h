/* Objects of every size, with no regard to sites. What returns a pointer returns NULL when the
 * runtime has no memory, and leaves the rest to the next allocator. Nothing here changes errno. */
#ifndef CALLSITE_OBJECTS_H
#define CALLSITE_OBJECTS_H

#include "runtime/heap/large.h"
#include "runtime/pools/classes.h"

static inline size_t shared_index(enum placement placement, size_t size_class)
{
    return (size_t)placement * CLASS_COUNT + size_class;
}

void *object_allocate(size_t size, enum placement placement, unsigned traits);

/* `alignment` is a power of two. */
void *object_allocate_aligned(size_t size, size_t alignment, enum placement placement,
                              unsigned traits);

/* `span` is span_holding(object). False for a pointer that the runtime did not allocate, which is
 * left alone. */
bool object_free(struct span *span, void *object);

/* A freed mark or object in a chunk may not be reused for a long time, so a write to it would go
 * unseen where glibc's next allocation sees it. Call this before allocating either, and at a
 * site's first call. */
void object_check_last_tagged(struct heap *heap);

/* 0 for such a pointer. */
size_t object_usable_size(void *object);

/* Stops the program unless one of the runtime's objects is in use. */
void object_require_in_use(void *object);

/* Whether an object of `size` may stay in its block, if it would otherwise get `wanted` bytes. */
static inline bool block_fits(size_t size, size_t wanted, size_t usable)
{
    return size <= usable && most(size, wanted) + ABI_GRANULE > usable - usable / 4;
}

/* What to ask for when an object has to move in order to grow to `size`. Small steps would each
 * copy a large one again. */
static inline size_t object_size_with_room(size_t usable, size_t size)
{
    size_t roomy = usable + usable / 8;
    return usable > LARGEST_SMALL_SIZE && size > usable && size < roomy ? roomy : size;
}

/* Resizes an object without copying it, or returns NULL. */
void *object_resize(void *object, size_t usable, size_t size);

#endif
