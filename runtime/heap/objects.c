#include "runtime/heap/objects.h"

#include <string.h>

#include "runtime/heap/chunks.h"
#include "runtime/heap/thread.h"
#include "runtime/os/settings.h"
#include "runtime/pages/arena.h"
#include "runtime/pages/mapping.h"

/* An object below this size is taken to be filled, whoever asks for it. */
#define MODEST_SIZE (64 * KIB)

/* jemalloc's sizes from LARGEST_SMALL_SIZE on are multiples of this. */
#define LARGE_GRANULE (SPAN_SIZE / 16)

static uint16_t start_bit(const void *object)
{
    return (uint16_t)(1U << ((uintptr_t)object % SPAN_SIZE / LARGE_GRANULE));
}

static void *live_large_object(void *object)
{
    /* A shared jemalloc staggers large objects by cache lines. */
    if ((uintptr_t)object % LINE_SIZE ||
        !(relaxed_load(&span_at(object)->large_starts) & start_bit(object)))
        kernel_abort("double free, or a pointer that malloc did not return", object);
    return object;
}

static void *allocate_small(size_t size_class, enum placement placement)
{
    struct heap *heap = thread_heap();
    if (unlikely(!heap))
        return NULL;
    return heap_allocate(heap, &heap->shared[placement][size_class],
                         shared_head(heap, placement, size_class));
}

/* Nothing tells when a large cold object has been filled, so it gets its advice when the next one
 * is allocated. Advice does no harm to memory that has been freed since. */
static void advise_previous_cold_object(void *object, size_t size)
{
    static THREAD_LOCAL void *previous;
    static THREAD_LOCAL size_t previous_size;
    kernel_advise(previous, previous_size, settings()->cold_advice);
    previous = object;
    previous_size = object ? size : 0;
}

static void *allocate_large(size_t size, size_t alignment, enum placement placement,
                            unsigned traits)
{
    if (size > PTRDIFF_MAX)
        return NULL;
    bool will_fill = size < MODEST_SIZE || (traits & TRAIT_WILL_FILL);
    if (placement == ORDINARY && alignment <= kernel_page_size() && mapping_suits(size)) {
        void *mapping = mapping_allocate(size, will_fill);
        if (mapping || !kernel_limits_address_space())
            return mapping;
    }
    void *object = arena_allocate(arena_choose(placement, will_fill),
                                  size > LARGEST_SMALL_SIZE ? size : LARGEST_SMALL_SIZE, alignment,
                                  traits & TRAIT_ZEROED);
    if (object) {
        ASSERT(!span_at(object)->pool && !(span_at(object)->large_starts & start_bit(object)));
        atomic_fetch_or(&span_at(object)->large_starts, start_bit(object));
    }
    if (placement == COLD && settings()->cold_advice)
        advise_previous_cold_object(object, size);
    return object;
}

void *object_allocate(size_t size, enum placement placement, unsigned traits)
{
    if (size > LARGEST_SMALL_SIZE)
        return allocate_large(size, ABI_GRANULE, placement, traits);
    void *object = allocate_small(class_of(size), placement);
    return object && (traits & TRAIT_ZEROED) ? memset(object, 0, size) : object;
}

void *object_allocate_aligned(size_t size, size_t alignment, enum placement placement)
{
    if (size > LARGEST_SMALL_SIZE || alignment > LARGEST_SMALL_SIZE)
        return allocate_large(size, alignment, placement, 0);
    /* Spans are aligned, so a block is as aligned as its size. The last class ends the search. */
    size_t size_class = class_of(round_up(size ? size : 1, alignment));
    while (class_size(size_class) & (alignment - 1))
        size_class++;
    return allocate_small(size_class, placement);
}

static void free_small(struct span *span, void *object)
{
    if (unlikely((uintptr_t)object % ABI_GRANULE))
        kernel_abort("a pointer that malloc did not return", object);
    if (unlikely(thread_owner == NO_HEAP))
        thread_note_free_without_heap();
    if (unlikely(span->kind == BLOCK_CHUNK))
        chunk_free(span, object);
    else
        heap_free(span, object);
}

static void free_large(void *object)
{
    atomic_fetch_and(&span_at(live_large_object(object))->large_starts,
                     (uint16_t)~start_bit(object));
    arena_free(object);
}

bool object_free(struct span *span, void *object)
{
    if (likely(span))
        free_small(span, object);
    else if (range_arena_of(object) != ARENA_NONE)
        free_large(object);
    else
        return mapping_free(object);
    return true;
}

size_t object_usable_size(void *object)
{
    const struct span *span = span_holding(object);
    if (span)
        return span->kind == BLOCK_CHUNK ? chunk_usable_size(span, object) : span->block_size;
    return range_arena_of(object) != ARENA_NONE ? arena_usable_size(live_large_object(object))
                                                : mapping_size(object);
}

void *object_resize(void *object, size_t usable, size_t size)
{
    if (block_fits(size, usable))
        return object;
    if (size <= LARGEST_SMALL_SIZE || size > PTRDIFF_MAX || span_holding(object))
        return NULL;
    if (range_arena_of(object) == ARENA_NONE)
        return mapping_resize(object, size);
    if (size > usable && placement_of(object) == ORDINARY && mapping_suits(size))
        return NULL;
    return arena_resize_in_place(object, size) ? object : NULL;
}
