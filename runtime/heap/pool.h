/* Pools and their spans. Only a heap's holder calls these. */
#ifndef CALLSITE_POOL_H
#define CALLSITE_POOL_H

#include "runtime/heap/span.h"

static inline void *list_pop(void **head)
{
    void *block = *head;
    if (likely(block)) {
        /* A block that was freed long ago is in no cache. Fetch it while this one is in use. */
        void *next = *(void **)block;
        ASSERT(span_at(block)->list == head && (!next || span_at(next) == span_at(block)));
        __builtin_prefetch(next);
        *head = next;
    }
    return block;
}

/* Fills the pool's empty list at `head` and pops a block. NULL if there is no memory. */
void *pool_refill(struct heap *heap, struct pool *pool, void **head);

/* Acts on a span whose countdown has run out. */
void pool_attend(struct span *span);

static inline void pool_free(struct span *span, void *block)
{
    ASSERT(span == span_at(block) && span->countdown > 0);
    void **list = span->list;
    void *first = *list;
    if (unlikely(first == block))
        kernel_abort("double free", block);
    *(void **)block = first;
    *list = block;
    if (unlikely(--span->countdown == 0))
        pool_attend(span);
}

/* Frees `count` blocks that are linked from `first` to `last`. */
void pool_free_batch(struct span *span, void *first, void *last, uint32_t count);

/* Empties every list, and gives up all empty spans but `spares_to_keep`. */
void pool_close_all(struct heap *heap, uint32_t spares_to_keep);

/* The tag of the block that holds `address`, in a span of chunks or marks, and the block. */
void *span_tag(const struct span *span, const void *address, char **block);

/* The bytes of a span that are not in use. A current span's free blocks are counted only for its
 * owner, `caller`. */
size_t span_unused_bytes(const struct span *span, const struct heap *caller);

#endif
