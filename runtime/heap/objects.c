#include "runtime/heap/objects.h"

#include <string.h>

#include "runtime/heap/chunks.h"
#include "runtime/heap/thread.h"

static void *allocate_small(size_t size_class, enum placement placement)
{
    struct heap *heap = thread_heap();
    if (unlikely(!heap))
        return NULL;
    void *block = heap_allocate(&heap->table[shared_index(placement, size_class)], NULL);
    return block_flag_if_due(block, class_size(size_class));
}

void *object_allocate(size_t size, enum placement placement, unsigned traits)
{
    if (size > LARGEST_SMALL_SIZE)
        return large_allocate(size, ABI_GRANULE, placement, traits);
    void *object = allocate_small(class_of(size), placement);
    return object && (traits & TRAIT_ZEROED) ? memset(object, 0, size) : object;
}

void *object_allocate_aligned(size_t size, size_t alignment, enum placement placement,
                              unsigned traits)
{
    if (size > LARGEST_SMALL_SIZE || alignment > LARGEST_SMALL_SIZE)
        return large_allocate(size, alignment, placement, traits);
    /* Spans are aligned, so a block is as aligned as its size. The last class ends the search. */
    size_t size_class = class_of(round_up(size ? size : 1, alignment));
    while (class_size(size_class) & (alignment - 1))
        size_class++;
    return allocate_small(size_class, placement);
}

static _Atomic bool *raised_flag(const struct span *span, const void *object)
{
    if (!span_has_block(span, offset_in_span(object)))
        kernel_abort(MISUSE_POINTER, object);
    if (!relaxed_load(block_flag(object)))
        kernel_abort(MISUSE_TWICE, object);
    return block_flag(object);
}

static void note_tagged(const struct span *span, void *object)
{
    struct heap *heap = heap_enter_own();
    if (!heap)
        return;
    relaxed_store(&heap->last_tagged.block, span_heap(span) == heap ? object : NULL);
    heap->last_tagged.key = span->key;
    gate_leave(heap);
}

bool object_free(struct span *span, void *object)
{
    if (unlikely(!span))
        return large_free(object);
    if (unlikely(this_thread.owner == NO_HEAP))
        thread_note_free_without_heap();
    if (span_kind(span) == BLOCK_FLAGGED) {
        relaxed_store(raised_flag(span, object), false);
    } else if (unlikely(span_has_tags(span)) && span_heap(span) == own_heap()) {
        note_tagged(span, object);
    }
    if (unlikely(span_kind(span) == BLOCK_CHUNK))
        chunk_free(span, object);
    else
        heap_free(span, object);
    return true;
}

void object_check_last_tagged(struct heap *heap)
{
    if (likely(!relaxed_load(&heap->last_tagged.block)) || !heap_enter_own())
        return;
    const struct free_block *block = relaxed_load(&heap->last_tagged.block);
    relaxed_store(&heap->last_tagged.block, NULL);
    const struct span *span = block ? span_at(block) : NULL;
    if (span && span_heap(span) == heap && span->key == heap->last_tagged.key &&
        !block_has_link(span, block))
        kernel_abort(MISUSE_LINK, block);
    gate_leave(heap);
}

size_t object_usable_size(void *object)
{
    const struct span *span = span_holding(object);
    if (!span)
        return large_usable_size(object);
    return span_kind(span) == BLOCK_CHUNK ? chunk_usable_size(span, object) : span->block_size;
}

void object_require_in_use(void *object)
{
    const struct span *span = span_holding(object);
    if (!span)
        large_usable_size(object);
    else if (span_kind(span) == BLOCK_CHUNK)
        chunk_require_in_use(span, object);
    else if (span_kind(span) == BLOCK_FLAGGED)
        raised_flag(span, object);
    else
        heap_require_in_use(span, object);
}

void *object_resize(void *object, size_t usable, size_t size)
{
    if (span_holding(object) || size <= LARGEST_SMALL_SIZE)
        return block_fits(size, size, usable) ? object : NULL;
    return large_resize(object, size);
}
