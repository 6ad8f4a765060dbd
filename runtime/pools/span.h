/* Where a span lies, and how it is cut into blocks. */
#ifndef CALLSITE_SPAN_H
#define CALLSITE_SPAN_H

#include "runtime/pools/types.h"

static inline uint32_t span_number(const struct span *span)
{
    return (uint32_t)(span - range.spans);
}

static inline char *span_memory(const struct span *span)
{
    return (char *)((range.first_span + span_number(span)) << SPAN_SHIFT);
}

static inline struct returns *span_returns(const struct span *span)
{
    const size_t per_claim = CLAIM_SIZE / SPAN_SIZE;
    uint32_t number = span_number(span);
    return (struct returns *)range.claims[number / per_claim].returns[number % per_claim];
}

static inline struct span *span_at(const void *address)
{
    ASSERT(range_has_span(span_number_at(address)));
    return &range.spans[span_number_at(address)];
}

static inline size_t offset_in_span(const void *address)
{
    return (uintptr_t)address % SPAN_SIZE;
}

/* The span of a small object; NULL for any other pointer. */
static inline struct span *span_holding(const void *object)
{
    size_t number = span_number_at(object);
    return range_has_span(number) && relaxed_load(&range.spans[number].owner) ? &range.spans[number]
                                                                              : NULL;
}

static inline struct heap *span_heap(const struct span *span)
{
    return (struct heap *)(relaxed_load(&span->owner) & ~KIND_BITS & UINTPTR_MAX >> SLICE_COUNT);
}

static inline enum block_kind span_kind(const struct span *span)
{
    return (enum block_kind)(relaxed_load(&span->owner) & KIND_BITS);
}

/* A bit for each slice. */
static inline unsigned span_missing(const struct span *span)
{
    return (unsigned)(relaxed_load(&span->owner) >> MISSING_SHIFT);
}

static inline bool span_misses(const struct span *span, size_t offset)
{
    return span_missing(span) >> offset / SLICE_SIZE & 1;
}

static inline void span_set_owner(struct span *span, const struct heap *heap, unsigned missing)
{
    relaxed_store(&span->owner,
                  (uintptr_t)heap + span->pool->kind + ((uintptr_t)missing << MISSING_SHIFT));
}

static inline bool span_has_tags(const struct span *span)
{
    return span_kind(span) >= BLOCK_CHUNK;
}

/* The tags take the place of so many blocks, and share no line with the others. */
static inline uint32_t span_tag_blocks(const struct span *span)
{
    if (!span_has_tags(span))
        return 0;
    uint32_t tags = (uint32_t)SPAN_SIZE / (uint32_t)(span->block_size + sizeof(uint32_t));
    return ((uint32_t)round_up(tags * sizeof(uint32_t), LINE_SIZE) - 1) / span->block_size + 1;
}

static inline uint32_t span_capacity(const struct span *span)
{
    return (uint32_t)SPAN_SIZE / span->block_size - span_tag_blocks(span);
}

/* Whether a carved block, or one that the tags take, starts at this offset. */
static inline bool span_has_block(const struct span *span, uint64_t offset)
{
    return offset * span->scale < relaxed_load(&span->bound);
}

/* For a span that is not current. */
static inline int32_t span_blocks_in_use(const struct span *span)
{
    return (int32_t)span->floor + span->countdown;
}

#endif
