/* Pools and their current spans. Only a heap's holder calls these, unless they say otherwise. */
#ifndef CALLSITE_POOL_H
#define CALLSITE_POOL_H

#include "runtime/pools/classes.h"
#include "runtime/pools/spans.h"

static inline void *pool_pop(struct pool *pool)
{
    return list_pop(&pool->list);
}

/* Makes a pool ready for its first use. The heap's thread need not be inside the gate. */
void pool_open(struct heap *heap, struct pool *pool, size_t home);

size_t home_block_size(size_t home);

/* Inline code and the fast paths pop such a pool's list without passing the gate. */
static inline bool pool_is_ungated(const struct pool *pool)
{
    return pool->kind == BLOCK_OBJECT && pool->block_size <= ABI_ROW_MAX_SIZE;
}

static inline bool pool_is_parked(const struct pool *pool)
{
    return pool->list.memory && !pool->list.bound;
}

static inline struct span *pool_current(const struct pool *pool)
{
    return pool->list.bound ? span_at(pool->list.memory) : NULL;
}

/* Fills the pool's empty list from the spans that its heap has, and pops a block. NULL if none has
 * room. */
void *pool_refill(struct heap *heap, struct pool *pool);

/* The same from an empty span, where that has failed. NULL if there is no memory. */
void *pool_grow(struct heap *heap, struct pool *pool);

/* Acts on a span whose countdown has run out. */
void pool_attend(struct span *span);

/* For a block that is known to be in use. If it returns false, pool_attend must follow. */
static inline bool pool_push(struct span *span, void *block)
{
    ASSERT(span == span_at(block) && span->countdown > 0);
    uint64_t *list = span->list;
    block_link(span, block, *list);
    *list = offset_in_span(block);
    return --span->countdown != 0;
}

void pool_free_batch(struct span *span, union batch batch);

/* Ends a span's time as the current one. Its pool's list has no bound any more, and `list` is what
 * the span gets back of that. */
void pool_close_span(struct span *span, uint64_t list);

/* Empties a list that is not parked, or every such list. */
void pool_close(struct pool *pool);
void pool_close_all(struct heap *heap);

/* The tag of the block that holds `address`, in a span of chunks or marks, and the block. */
void *span_tag(const struct span *span, const void *address, char **block);

#endif
