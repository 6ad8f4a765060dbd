/* Pools and their spans. Only a heap's holder calls these. */
#ifndef CALLSITE_POOL_H
#define CALLSITE_POOL_H

#include "runtime/heap/lists.h"

static inline void *pool_pop(struct pool *pool)
{
    return list_pop(&pool->list);
}

static inline struct span *pool_current(const struct pool *pool)
{
    return pool->list.memory ? span_at(pool->list.memory) : NULL;
}

/* Makes a pool ready for its first use. */
void pool_open(struct heap *heap, struct pool *pool, size_t block_size, enum block_kind kind,
               enum placement placement);

/* Fills the pool's empty list and pops a block. NULL if there is no memory. */
void *pool_refill(struct heap *heap, struct pool *pool);

/* Acts on a span whose countdown has run out. */
void pool_attend(struct span *span);

/* For a block that is known to be in use. */
static inline void pool_push(struct span *span, void *block)
{
    ASSERT(span == span_at(block) && span->countdown > 0);
    uint64_t *list = span->list;
    block_link(span, block, *list);
    *list = offset_in_span(block);
    if (unlikely(--span->countdown == 0))
        pool_attend(span);
}

void pool_free_doubtful(struct span *span, void *object) __attribute__((cold));

/* For whatever the program passes. */
static inline void pool_free(struct span *span, void *object)
{
    if (block_seems_in_use(span, object))
        pool_push(span, object);
    else
        pool_free_doubtful(span, object);
}

void pool_free_batch(struct span *span, union batch batch);

/* Empties every list, and gives up all empty spans but `spares_to_keep`. */
void pool_close_all(struct heap *heap, uint32_t spares_to_keep);

/* The tag of the block that holds `address`, in a span of chunks or marks, and the block. */
void *span_tag(const struct span *span, const void *address, char **block);

/* The bytes of a span that are not in use. A current span's free blocks are counted only for its
 * owner, `caller`. */
size_t span_unused_bytes(const struct span *span, const struct heap *caller);

#endif
